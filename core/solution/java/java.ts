import { posix } from 'node:path';
import { readClassFile } from './class-file';
import { JavaCompiler } from './compiler';
import { findJdk, JVM_OVERHEAD, runFlags } from './jdk';
import { canRunWarm } from './can-run-warm';
import { warmTarget } from './warm-jvm';
import { BuildError, type Language } from '../language';
import { codeOf, wordsOf } from '../source-text';

/** What Canvas and browsers add to a second copy. No public class can be named so. */
const COPY_SUFFIX = /(-\d+| ?\(\d+\))+(?=\.java$)/;

export const java: Language = {
  name: 'Java',
  fileName: /\.java$/,
  mayStart: (text) => /\bvoid\s+main\s*\(/.test(codeOf(text)),
  refersTo: (text, stem) => wordsOf(codeOf(text)).has(stem),

  async build({ sources, entry, home }, tools) {
    const jdk = findJdk(tools);
    const compiler = tools.once('javac', () => new JavaCompiler(jdk, tools));
    const renamed = (name: string): string => name.replace(COPY_SUFFIX, '');
    const needed = filesNeeded(sources, entry).map(
      (name) => [renamed(name), sources.get(name) ?? ''] as const,
    );
    const compiled = await compiler.compile(needed);

    const classes = compiled.map((output) => ({ ...output, file: readClassFile(output.bytes) }));
    const starters = classes.filter(
      ({ source, file }) => source === renamed(entry) && file.main !== 'none',
    );
    const stem = posix.parse(renamed(entry)).name;
    const main = starters.find(({ name }) => name.split('.').at(-1) === stem) ?? starters[0];
    if (!main) {
      throw new BuildError(
        '',
        `${entry} has no main method. Add: public static void main(String[] args)`,
      );
    }

    const files = classes.map(({ file }) => file);
    const isWarm = !tools.fresh && main.file.main === 'classic' && canRunWarm(files);
    const classFolder = (): string =>
      home.folder(files.map(({ name, bytes }) => [`${name}.class`, bytes])).path;
    let classPath: string | undefined;
    return {
      command: (memoryLimit, cwd) => [
        ...[jdk.java, ...runFlags(memoryLimit), `-Djava.io.tmpdir=${cwd}`],
        ...['-cp', (classPath ??= classFolder()), main.name],
      ],
      readable: jdk.readable,
      memoryOverhead: JVM_OVERHEAD,
      ...(isWarm && {
        warm: await warmTarget({ files, main: main.name, home, jdk, compiler }, tools),
      }),
    };
  },
};

/** The entry and what it uses, so that a JUnit test or an old copy beside it cannot break the build. */
function filesNeeded(sources: ReadonlyMap<string, string>, entry: string): string[] {
  const isBeside = (name: string): number => Number(posix.dirname(name) === posix.dirname(entry));
  const files = [...sources]
    .sort(([a], [b]) => Number(b === entry) - Number(a === entry) || isBeside(b) - isBeside(a))
    .map(([name, text]) => {
      const code = codeOf(text);
      const types = Array.from(
        code.matchAll(/\b(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/gu),
        ([, type = '']) => type,
      );
      return {
        name,
        types,
        words: wordsOf(code),
        id: `${/\bpackage\s+([^;]+);/.exec(code)?.[1]}.${types[0]}`,
      };
    });
  const needed = files.slice(0, 1);
  for (const { words, types: own } of needed) {
    for (const file of files) {
      const isUsed = file.types.some((type) => words.has(type) && !own.includes(type));
      if (isUsed && !needed.some(({ id }) => id === file.id)) needed.push(file);
    }
  }
  return needed.map(({ name }) => name);
}
