// The build embeds our Java and Python helpers as text, so that the command is one file.
declare module '*.java' {
  const text: string;
  export default text;
}
declare module '*.py' {
  const text: string;
  export default text;
}
