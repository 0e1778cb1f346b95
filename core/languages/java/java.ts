import { delimiter, posix } from 'node:path';
import { canListChildren } from '../../execute/process/linux/proc';
import type { BuildTools } from '../build-tools';
import { BuildError, type Language, type Project, type Runnable } from '../language';
import { codeOf } from '../../judge/source-text';
import { wordsOf } from '../code-words';
import { canRunWarm, shufflesSets } from './can-run-warm';
import type { ClassFile } from './class-file';
import { adaptForOlderJava, removeAdditions, takesCompactSource } from './compact-source';
import { findJavac } from './compiler';
import { findNeededFiles } from './files-needed';
import { findJdk, JVM_OVERHEAD, runFlags } from './jdk';
import { redirect } from './redirect';
import { keepJvmWarm } from './warm-jvm';
import { TRAITS } from './traits';
import { LIKE_C } from '../syntax';
import SAMPLE from './Machine.java?raw';

/** What Canvas and browsers add to a second copy. No class can be named so. */
const COPY_SUFFIX = /(-\d+| ?\(\d+\))+(?=\.java$)/;
const MISSED = /package ([\w.]+) does not exist|symbol: +(?:class|variable) ([A-Z]\w*)/g;
/** What Start.java needs to fix the order of Set.of. Compiled code would keep the old order. */
const FIXED_ORDER = [
  '-Dgoldenrun.order=true',
  '--add-opens=java.base/jdk.internal.misc=ALL-UNNAMED',
  '-XX:CompileCommand=quiet',
  '-XX:CompileCommand=exclude,java.util.ImmutableCollections$*::*',
];

export const java: Language = {
  name: 'Java',
  traits: TRAITS,
  compilers: ['java'],
  fileName: /\.java$/,
  mayStart: (text) => /\bvoid\s+main\s*\(/.test(codeOf(text, LIKE_C)),
  readsInput: /System\.in/,
  compiledEndings: { class: '.java', jar: '.java' },
  // An object's default text, such as Card@1b6d3586, holds its hash code.
  needsFreshStart: /[\w;]@[\da-f]{5,8}\b(?![.@])/,
  sampleFor: () => ({ file: 'Machine.java', text: SAMPLE }),
  stamp: (_, tools) => findJdk(tools).stamp,
  usedBy(text) {
    const words = wordsOf(codeOf(text, LIKE_C));
    return (stem) => words.has(stem);
  },
  build,
};

async function build(project: Project, tools: BuildTools): Promise<Runnable> {
  const flags = project.compilerFlags.java ?? [];
  const jdk = findJdk(tools);
  const { compile, buildHost, jars } = await findJavac(project, tools);
  const used = findNeededFiles(project);
  const written = used.map(
    (name) => [withoutCopySuffix(name), project.sources.get(name) ?? ''] as const,
  );
  const sources = takesCompactSource(jdk.version, flags)
    ? written
    : adaptForOlderJava(written, providesIo(project));
  const files = await compile(sources, flags).catch((error: unknown) => {
    throw error instanceof BuildError ? explainRefusal(error, project) : error;
  });
  const main = mainClassOf(files, withoutCopySuffix(project.entry));

  const previews = flags.filter((flag) => flag === '--enable-preview');
  const classes = files.map((file) => [`${file.name}.class`, redirect(file)] as const);
  const folder = project.home.folder(classes).path;
  // On Linux, plain `java` can be watched, and gives objects the hash codes that the student saw.
  const needsHost =
    !canListChildren() ||
    main.main !== 'classic' ||
    shufflesSets(files) ||
    files.some((file) => redirect(file) !== file.bytes);
  const classPath = [folder, ...(needsHost ? [await buildHost()] : []), ...jars];
  const code = written.map(([, text]) => codeOf(text, LIKE_C));
  const isWarm = !tools.fresh && previews.length + jars.length === 0 && canRunWarm(files, code);
  return {
    command: (memoryLimit, script, locale) => [
      jdk.java,
      ...runFlags(memoryLimit, locale),
      ...previews,
      '-Djava.io.tmpdir=.',
      ...jdk.steadyHashes,
      ...(shufflesSets(files) ? FIXED_ORDER : []),
      ...['-cp', [...classPath, ...resourceFolders(script, main), '.'].join(delimiter)],
      ...(needsHost ? ['goldenrun.Start'] : []),
      main.name.replaceAll('/', '.'),
    ],
    readable: [...jdk.readable, ...classPath],
    used,
    announces: needsHost,
    memoryOverhead: JVM_OVERHEAD,
    ...(isWarm && {
      warm: keepJvmWarm({ files, main: main.name, host: await buildHost() }, tools),
    }),
  };
}

function withoutCopySuffix(name: string): string {
  return name.replace(COPY_SUFFIX, '');
}

/** Some courses have had a class named IO since long before Java did. */
function providesIo({ provided, files }: Project): boolean {
  return [...provided].some(
    (name) => /\.jar$/i.test(name) && files.get(name)?.includes('IO.class'),
  );
}

/** Blames a student's jar that has what javac missed: a jar holds its classes' names as plain text. */
function explainRefusal(error: BuildError, { files, provided }: Project): BuildError {
  const detail = removeAdditions(error.detail);
  const missed = Array.from(detail.matchAll(MISSED), ([, inPackage, name]) =>
    inPackage ? `${inPackage.replaceAll('.', '/')}/` : `${name}.class`,
  );
  const [jar] =
    [...files].find(
      ([name, bytes]) =>
        /\.jar$/i.test(name) && !provided.has(name) && missed.some((each) => bytes.includes(each)),
    ) ?? [];
  if (!jar) return new BuildError(detail);
  return new BuildError(
    detail,
    `Your program needs code that is in ${jar}, but only the jars that the course provides are used. Hand in the source of that code, or ask your instructor to provide the jar.`,
  );
}

/** An IDE puts the files that lie among the sources on the class path. Maven and Gradle add their own folder. */
function resourceFolders(script: string, main: ClassFile): string[] {
  const upToRoot = '../'.repeat(main.name.split('/').length - 1);
  const root = posix.join(posix.dirname(script), upToRoot);
  return [root, posix.join(root, '../resources')];
}

function mainClassOf(files: readonly ClassFile[], entry: string): ClassFile {
  const starters = files.filter(({ source, main }) => source === entry && main !== 'none');
  const stem = posix.parse(entry).name;
  const main = starters.find(({ name }) => name.split('/').at(-1) === stem) ?? starters[0];
  if (main) return main;
  throw new BuildError(
    '',
    `${entry} has no main method. Add: public static void main(String[] args)`,
  );
}
