import type { ClassFile, Member } from './class-file';

/** Classes that keep no state between cases, touch no file, and start no thread. */
const HARMLESS_CLASSES = [
  /^\[/,
  /^java\/lang\/(?!Process|Runtime$|ClassLoader|ThreadGroup|Security|StackWalker|Module|Package|IO$)[^/]+$/,
  /^java\/lang\/(runtime\/|invoke\/(LambdaMetafactory|StringConcatFactory)$)/,
  /^java\/util\/(?!Timer|TimeZone|ServiceLoader|ResourceBundle)[^/]+$/,
  /^java\/util\/(regex|function|stream|random|concurrent\/atomic)\//,
  /^java\/util\/concurrent\/(ThreadLocalRandom|TimeUnit)$/,
  /^java\/(text|math|time|nio\/charset)\/|^java\/security\/SecureRandom$/,
  /^java\/io\/((Print|Buffered|String|ByteArray)\w+|(In|Out)putStream(Reader|Writer)?|Reader|Writer|StreamTokenizer|\w+Exception)$/,
];

/** Of these classes, only these members. The host resets the streams and takes over `exit`. */
const HARMLESS_MEMBERS: Record<string, RegExp> = {
  'java/lang/System':
    /^(in|out|err|set(In|Out|Err)|exit|currentTimeMillis|nanoTime|arraycopy|lineSeparator)$/,
  'java/lang/Thread': /^sleep$/,
  'java/lang/Class': /^(getName|getSimpleName|desiredAssertionStatus)$/,
};

/** Whether these classes behave in a warm JVM exactly as in a fresh one. Unknown means no. */
export function canRunWarm(classes: readonly ClassFile[]): boolean {
  const own = new Set(classes.map(({ name }) => name));
  const members = classes.flatMap((file) => file.members);
  const uses = (pattern: RegExp): boolean => members.some(({ owner }) => pattern.test(owner));
  // An enum's hash, and so the order of a hash table of them, depends on what the JVM did before.
  if (uses(/^java\/lang\/Enum$/) && uses(/^java\/util\/(Hash|stream\/Collectors)/)) return false;
  return members.every(
    (member) => !isHarmful(member) && (own.has(member.owner) || isKnown(member)),
  );
}

function isKnown({ owner, name }: Member): boolean {
  return (
    HARMLESS_MEMBERS[owner]?.test(name) ?? HARMLESS_CLASSES.some((pattern) => pattern.test(owner))
  );
}

function isHarmful({ owner, name, descriptor }: Member): boolean {
  const opensFile =
    /\/(PrintWriter|PrintStream|Formatter)$/.test(owner) &&
    name === '<init>' &&
    descriptor.startsWith('(Ljava/lang/String;');
  // Polling for input, reading the stack and parallel streams would each notice the host.
  return opensFile || /^(available|ready|getStackTrace|parallel\w*)$/.test(name);
}
