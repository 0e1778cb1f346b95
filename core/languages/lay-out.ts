import { posix } from 'node:path';
import type { Attachment } from '../judge/expected';
import { sourceOf, type Source } from '../judge/source';
import type { CompilerFlags } from '../judge/transcript/settings';
import { filesUsedBy } from './entry-point';
import type { Reader } from './language';
import { languageOf, withPlainExtension } from './languages';
import { sourcesAmong, type Solution } from './solution';
import { addAliases, folderForProvided, workingFolderOf, type Tree } from './working-copy';

/** One way to make a program of a solution. */
export interface BuildPlan {
  /** The student's file that starts the program, or that the driver is built around. */
  file: string;
  /** The provided file that starts the program, if one does. */
  driver?: string | undefined;
  /** The suite's own, which take the place of a known language. */
  commands?: { build: readonly string[]; run: readonly string[] };
  provide: readonly Attachment[];
  compilerFlags: CompilerFlags;
  /** What the cases type and give as arguments, which may name files. */
  mentioned: readonly string[];
}

/** A solution as it is built and run. */
export interface LaidOut {
  files: Tree;
  /** The text of each file in the entry's language, the instructor's included. */
  sources: ReadonlyMap<string, string>;
  /** The names of the instructor's. */
  provided: ReadonlySet<string>;
  entry: string;
  cwd: string;
  /** The student's own code among the files that a build `used`, or else among those that are imported. */
  sourceFor(used?: readonly string[]): Source;
}

/** The student's files, with the instructor's in place of their copies. */
export function layOut(solution: Solution, plan: BuildPlan): LaidOut {
  const { file, driver, provide } = plan;
  const language = languageOf(file) as Reader;
  const folder = folderForProvided(provide, file, [...solution.files.keys()]);
  const given = provide.map(({ name, bytes }) => [posix.join(folder, name), bytes] as const);
  const provided = new Set(given.map(([name]) => name));
  const isReplaced = (path: string): boolean =>
    provide.some(({ name }) => `/${withPlainExtension(path)}`.endsWith(`/${name}`));
  const own = [...solution.sources].filter(([name]) => !isReplaced(name));
  const sources = new Map(
    [...own, ...sourcesAmong(given)].filter(([name]) => languageOf(name) === language),
  );
  const kept = [...solution.files].filter(([name]) => !isReplaced(name));
  // Every compiler gets UTF-8 and LF.
  const files: Tree = new Map<string, string | Uint8Array>([...kept, ...given, ...sources]);
  const entry = driver ? posix.join(folder, driver) : file;
  const imported = [entry, file].flatMap((name) => filesUsedBy(name, sources));

  function sourceFor(used: readonly string[] = imported): Source {
    const code = [...sources].filter(([name]) => used.includes(name) && !provided.has(name));
    return sourceOf(new Map(code), language.traits, solution.files);
  }

  const strings = [...sourceFor().literals.map(({ text }) => text), ...plan.mentioned];
  const paths = strings.filter((text) => text.length < 200 && !/[\0\n]/.test(text));
  const cwd = workingFolderOf(entry, files, paths);
  for (const each of new Set([cwd, posix.dirname(entry)])) addAliases(files, each, paths);
  return { files, sources, provided, entry, cwd, sourceFor };
}
