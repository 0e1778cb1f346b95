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
  /^java\/io\/((Print|Buffered|String|ByteArray)\w+|(In|Out)putStream(Reader|Writer)?|Reader|Writer|StreamTokenizer|Console|\w+Exception)$/,
];

/** Of these classes, only these members. The host resets the streams and takes over `exit`. */
const HARMLESS_MEMBERS: Record<string, RegExp> = {
  'java/lang/System':
    /^(in|out|err|set(In|Out|Err)|exit|console|currentTimeMillis|nanoTime|arraycopy|lineSeparator)$/,
  'java/lang/Thread': /^sleep$/,
  'java/lang/Class': /^(getName|getSimpleName|desiredAssertionStatus)$/,
};

const PLAIN_KEY = /^(String|Integer|Character|Long|Double|Boolean)$/;

/** Whether these classes behave in a warm JVM exactly as in a fresh one. Unknown means no. */
export function canRunWarm(classes: readonly ClassFile[], sources: readonly string[]): boolean {
  const own = new Set(classes.map(({ name }) => name));
  const members = classes.flatMap((file) => file.members);
  return (
    !mayUseIdentityHashes(members, own, sources) &&
    !shufflesSets(classes) &&
    members.every((member) => !isHarmful(member) && (own.has(member.owner) || isKnown(member)))
  );
}

/** Whether the classes use Set.of or its kin, whose order differs from one JVM to the next. */
export function shufflesSets(classes: readonly ClassFile[]): boolean {
  return classes
    .flatMap((file) => file.members)
    .some(({ owner, name }) =>
      /^java\/util\/(Set|Map)\.(of|copyOf)|toUnmodifiable(Set|Map)/.test(`${owner}.${name}`),
    );
}

/** An object's default hash, and so the order of a hash table of them, depends on what the JVM did before. */
function mayUseIdentityHashes(
  members: readonly Member[],
  own: ReadonlySet<string>,
  sources: readonly string[],
): boolean {
  if (members.some(({ name }) => name === 'hashCode')) return true;
  const usesTable = members.some(({ owner, name }) =>
    /^java\/util\/((Identity|Weak)?Hash|stream\/Collectors\.(?!toList|joining))/.test(
      `${owner}.${name}`,
    ),
  );
  const hasOwnObjects = members.some(({ owner, name }) => name === '<init>' && own.has(owner));
  const keys = Array.from(
    sources.join('\n').matchAll(/(?:Set|Map|Hashtable)\s*<\s*([\w[\]]+)/g),
    ([, key = '']) => key,
  );
  const hasPlainKeys = keys.length > 0 && keys.every((key) => PLAIN_KEY.test(key));
  return usesTable && (hasOwnObjects || !hasPlainKeys);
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
