import { decodeText } from '../support/text-file';
import { findEntry, noSource } from './entry-point';
import { languageOf, withPlainExtension } from './languages';
import type { Language } from './languages/language';
import { recipeTarget } from './recipe-target';
import { Scratch } from './scratch';
import type { SolutionFiles } from './solution-files';
import type { Target } from './target';
import type { Toolbox } from './toolbox';

/** Builds a copy of the solution, once. Throws a BuildError if it does not compile. */
export async function buildSolution(
  files: SolutionFiles,
  likelyNames: readonly string[],
  toolbox: Toolbox,
): Promise<Target> {
  const all = new Map<string, string>();
  for (const [name, bytes] of files) {
    // Every compiler gets UTF-8 and LF, however the editor saved it.
    if (languageOf(name))
      all.set(withPlainExtension(name), decodeText(bytes).replace(/\r\n?/g, '\n'));
  }
  if (files.entry && !languageOf(files.entry)) throw noSource(`${files.entry} is not source code`);
  const entry = files.entry ? withPlainExtension(files.entry) : findEntry(all, likelyNames);
  const language = languageOf(entry) as Language;
  const sources = new Map([...all].filter(([name]) => languageOf(name) === language));
  const data = [...files].filter(([name]) => !all.has(name));

  const home = new Scratch(toolbox.isolation.user);
  try {
    const stage = (texts: ReadonlyMap<string, string> = sources): string =>
      home.folder([...texts, ...data]).path;
    const recipe = await language.build({ sources, entry, home, stage }, toolbox);
    return { ...recipeTarget(recipe, home, data, toolbox), sources };
  } catch (error) {
    home.remove();
    throw error;
  }
}
