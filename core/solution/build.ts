import { decodeText } from '../support/text-file';
import { someOf } from '../support/words';
import { findEntry, noSource } from './entry-point';
import { languageOf, withPlainExtension } from './languages';
import type { Language } from './language';
import { recipeTarget } from './runnable';
import { Scratch } from '../process/scratch';
import type { SolutionFiles } from './solution-files';
import type { BuiltProgram } from '../process/running';
import type { BuildTools } from './build-tools';

/** The text of each source file. Throws if there is none. */
export function sourcesOf(files: SolutionFiles): Map<string, string> {
  if (files.entry && !languageOf(files.entry)) throw noSource(`${files.entry} is not source code`);
  const sources = new Map<string, string>();
  for (const [name, bytes] of files) {
    if (!languageOf(name)) continue;
    // Every compiler gets UTF-8 and LF, however the editor saved it.
    sources.set(withPlainExtension(name), decodeText(bytes).replace(/\r\n?/g, '\n'));
  }
  if (sources.size > 0) return sources;
  const found = files.size > 0 ? ` ${someOf([...files.keys()], 3)}, but` : '';
  throw noSource(`It holds${found} no source file`);
}

/** The file that the user named, or else the one that is found. */
export function entryOf(files: SolutionFiles, likelyNames: readonly string[]): string {
  return files.entry ? withPlainExtension(files.entry) : findEntry(sourcesOf(files), likelyNames);
}

/** Builds a copy of the solution, once. Throws a BuildError if it does not compile. */
export async function buildSolution(
  files: SolutionFiles,
  entry: string,
  tools: BuildTools,
): Promise<BuiltProgram> {
  const all = sourcesOf(files);
  const language = languageOf(entry) as Language;
  const sources = new Map([...all].filter(([name]) => languageOf(name) === language));
  const data = [...files].filter(([name]) => !all.has(name));

  const home = new Scratch(tools.isolation.user);
  try {
    const stage = (texts: ReadonlyMap<string, string> = sources): string =>
      home.folder([...texts, ...data]).path;
    const runnable = await language.build({ sources, entry, home, stage }, tools);
    return { ...recipeTarget(runnable, home, data, tools), sources };
  } catch (error) {
    home.remove();
    throw error;
  }
}
