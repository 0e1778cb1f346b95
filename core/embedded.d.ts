// The build embeds our helpers in other languages as text, so that the command is one file.
declare module '*?raw' {
  const text: string;
  export default text;
}
