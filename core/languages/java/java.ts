import { delimiter, posix } from 'node:path';
import { canListChildren } from '../../execute/process/linux/proc';
import { BuildError, type Language, type Project } from '../language';
import { codeOf } from '../../judge/source-text';
import { wordsOf } from '../code-words';
import { canRunWarm, shufflesSets } from './can-run-warm';
import type { ClassFile } from './class-file';
import { forOlderJava } from './compact-source';
import { compilerFor, buildHostClasses } from './compiler';
import { filesNeeded } from './files-needed';
import { findJdk, JVM_OVERHEAD, runFlags } from './jdk';
import { redirect } from './redirect';
import { warmJvm } from './warm-jvm';
import { TRAITS } from './traits';
import { LIKE_C } from '../syntax';
import SAMPLE from './Machine.java?raw';
import { stampOf } from '../machine/stamps';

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
  stamp: (_, tools) => stampOf([findJdk(tools).java]),
  usedBy(text) {
    const words = wordsOf(codeOf(text, LIKE_C));
    return (stem) => words.has(stem);
  },

  async build(project, tools) {
    const {
      sources,
      entry,
      home,
      compilerFlags: { java: flags = [] },
    } = project;
    const jdk = findJdk(tools);
    const compiler = compilerFor(project, tools);
    const { compile, jars } = compiler;
    const renamed = (name: string): string => name.replace(COPY_SUFFIX, '');
    const used = filesNeeded(project);
    const needed = used.map((name) => [renamed(name), sources.get(name) ?? ''] as const);
    const files = await compile(needed, flags).catch((error: unknown) => {
      const older = error instanceof BuildError && forOlderJava(needed);
      if (!older) throw error instanceof BuildError ? withJarBlamed(error, project) : error;
      return compile(older, flags);
    });
    const main = mainClassOf(files, renamed(entry));

    const previews = flags.filter((flag) => flag === '--enable-preview');
    const classes = files.map((file) => [`${file.name}.class`, redirect(file)] as const);
    const folder = home.folder(classes).path;
    // On Linux, plain `java` can be watched, and gives objects the hash codes that the student saw.
    const isPlain =
      canListChildren() &&
      main.main === 'classic' &&
      !shufflesSets(files) &&
      files.every((file) => redirect(file) === file.bytes);
    const host = (): Promise<string> => buildHostClasses(compiler, tools);
    const classPath = [folder, ...(isPlain ? [] : [await host()]), ...jars];
    const code = needed.map(([, text]) => codeOf(text, LIKE_C));
    const isWarm = !tools.fresh && previews.length + jars.length === 0 && canRunWarm(files, code);
    return {
      command: (memoryLimit, script) => [
        ...[jdk.java, ...runFlags(memoryLimit), ...previews, '-Djava.io.tmpdir=.'],
        ...jdk.steadyHashes,
        ...(shufflesSets(files) ? FIXED_ORDER : []),
        ...['-cp', [...classPath, ...resourceFolders(script, main), '.'].join(delimiter)],
        ...[...(isPlain ? [] : ['goldenrun.Start']), main.name.replaceAll('/', '.')],
      ],
      readable: [...jdk.readable, ...classPath],
      used,
      announces: !isPlain,
      memoryOverhead: JVM_OVERHEAD,
      ...(isWarm && { warm: warmJvm({ files, main: main.name, host: await host() }, tools) }),
    };
  },
};

/** A jar holds the names of its classes as plain text, so it can be seen to have what javac missed. */
function withJarBlamed(error: BuildError, { files, provided }: Project): BuildError {
  const missed = Array.from(error.detail.matchAll(MISSED), ([, inPackage, name]) =>
    inPackage ? `${inPackage.replaceAll('.', '/')}/` : `${name}.class`,
  );
  const [jar] =
    [...files].find(
      ([name, bytes]) =>
        /\.jar$/i.test(name) && !provided.has(name) && missed.some((each) => bytes.includes(each)),
    ) ?? [];
  if (!jar) return error;
  return new BuildError(
    error.detail,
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
