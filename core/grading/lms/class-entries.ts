import { statSync } from 'node:fs';
import { below, folderEntries, MOST_ENTRIES, type Entry } from '../../languages/files/entry';
import { languageOf } from '../../languages/languages';
import { messageOf, UsageError } from '../../support/usage-error';
import { openZip, type Zip } from '../archives/zip';
import { lmsOf } from './choose-layout';
import { topOf, type Layout } from './layouts/layout';

/** What an archiver or a file manager adds, which nobody handed in. */
const SYSTEM_FILE = /(^|\/)(__MACOSX\/|\.DS_Store$|\._|Thumbs\.db$|desktop\.ini$)|^$/;
/** What tools leave beside the students' folders. */
const TOOL_FILE = /^(\.|(__pycache__|node_modules)\/)/;

/** What a folder or a zip holds, from the level where the students are. `out` is not looked into. */
export async function openClass(
  source: string,
  out: string,
  chosen: Layout | undefined,
): Promise<Zip & { ignored: string[] }> {
  const stats = statSync(source, { throwIfNoEntry: false });
  if (!stats) throw new UsageError(`There is no folder or zip "${source}". Check the path.`);
  const { entries, close } = stats.isDirectory()
    ? { entries: folderEntries(source, out), close: () => undefined }
    : await openZip(source, MOST_ENTRIES).catch((error: unknown) => {
        throw new UsageError(
          `Cannot read ${source} as a zip: ${messageOf(error)}\nDownload it again, or give a folder.`,
        );
      });
  const isOutside = ({ path, problem }: Entry): boolean =>
    problem !== undefined && /^(\/|\.\.|[a-z]:)/i.test(path);
  const isPlain = chosen?.name === 'folders';
  const isDownload = (entry: Entry): boolean =>
    chosen && !isPlain ? chosen.reads(entry.path) : lmsOf(entry) !== undefined;

  function withoutTools(all: readonly Entry[]): Entry[] {
    const environments = all.filter(({ path }) => /^\w*env\/pyvenv\.cfg$/.test(path)).map(topOf);
    // `. Cher_12_assignsubmission_file/` is no hidden folder: a dot stands for the name that she lacks.
    return all.filter((entry) =>
      TOOL_FILE.test(entry.path) ? isDownload(entry) : !environments.includes(topOf(entry)),
    );
  }

  /** Looks inside a lone folder that holds the whole class, as opposed to a class of one. */
  function unwrapped(all: Entry[]): Entry[] {
    const [top = '', ...others] = new Set(all.map(topOf));
    if (others.length > 0 || !top.endsWith('/') || all.some(isDownload)) return all;
    const inner = withoutTools(below(top, all));
    const tops = [...new Set(inner.map(topOf))];
    const isZippedClass =
      stats?.isFile() &&
      tops.length > 1 &&
      !tops.some((name) => languageOf(name) || name === 'src/');
    // Under --layout folders, `lab_1_2_ann.py` beside `lab_1_2_bo.py` is a class, and one alone is not.
    return isZippedClass || inner.filter(isDownload).length > (isPlain ? 1 : 0) ? inner : all;
  }

  const inside = entries.filter((entry) => !isOutside(entry) && !SYSTEM_FILE.test(entry.path));
  return {
    entries: unwrapped(withoutTools(inside)),
    ignored: entries.filter(isOutside).map(({ path, problem }) => `${path}: ${problem}.`),
    close,
  };
}
