import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import {
  below,
  ENVIRONMENT_MARK,
  folderEntries,
  MOST_ENTRIES,
  OUTSIDE_PROBLEM,
  RESULTS_PROBLEM,
  toolFileFinder,
  type Entry,
} from '../../languages/files/entry';
import { languageOf } from '../../languages/languages';
import { groupBy } from '../../support/group-by';
import { messageOf, UsageError } from '../../support/usage-error';
import { openZip, type Zip } from '../archives/zip';
import { lmsOf } from './choose-layout';
import { classroomPrefix } from './layouts/folders';
import { topOf, type Layout } from './layouts/layout';

/** What an archiver or a file manager adds, which nobody handed in. */
const SYSTEM_FILE = /(^|\/)(__MACOSX\/.*|\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini)$/s;

export interface ClassEntries extends Zip {
  /** The name of the folder or zip that holds the students. */
  name: string;
  /** What is no student's, and why. With `entries`, it covers all that the download holds. */
  ignored: string[];
}

/** What a folder or a zip holds, from the level where the students are. `out` is not looked into. */
export async function openClass(
  source: string,
  out: string,
  chosen: Layout | undefined,
): Promise<ClassEntries> {
  const { entries, close, isZip } = await listSource(source, out);
  const isPlain = chosen?.name === 'folders';
  const isDownload = (entry: Entry): boolean =>
    chosen && !isPlain ? chosen.reads(entry.path) : lmsOf(entry) !== undefined;

  /** Whether a lone folder holds the whole class, as opposed to a class of one. */
  function holdsClass(folder: string, inner: readonly Entry[]): boolean {
    const tops = [...new Set(inner.map(topOf))];
    const prefix = classroomPrefix(folder);
    if (prefix && tops.some((name) => name.startsWith(prefix) && name.endsWith('/'))) return true;
    if (isZip && tops.length > 1 && !tops.some((name) => languageOf(name) || name === 'src/'))
      return true;
    // Under --layout folders, `lab_1_2_ann.py` beside `lab_1_2_bo.py` is a class, and one alone is not.
    return inner.filter(isDownload).length > (isPlain ? 1 : 0);
  }

  const outer = setLitterAside(entries, isDownload);
  const [top = '', ...others] = new Set(outer.entries.map(topOf));
  if (others.length === 0 && top.endsWith('/') && !outer.entries.some(isDownload)) {
    const name = top.slice(0, -1);
    const inner = setLitterAside(below(top, outer.entries), isDownload);
    if (holdsClass(name, inner.entries))
      return { name, entries: inner.entries, ignored: [...outer.ignored, ...inner.ignored], close };
  }
  return { ...outer, name: basename(resolve(source)).replace(/\.zip$/i, ''), close };
}

async function listSource(source: string, out: string): Promise<Zip & { isZip: boolean }> {
  const stats = statSync(source, { throwIfNoEntry: false });
  if (!stats) throw new UsageError(`There is no folder or zip "${source}". Check the path.`);
  if (stats.isDirectory())
    return { entries: folderEntries(source, out), close: () => undefined, isZip: false };
  try {
    const { entries, close } = await openZip(source, MOST_ENTRIES);
    // `./` stands for the zip itself.
    return { entries: entries.filter(({ path }) => path !== ''), close, isZip: true };
  } catch (error) {
    throw new UsageError(
      `Cannot read ${source} as a zip: ${messageOf(error)}\nDownload it again, or give a folder.`,
    );
  }
}

/** Takes out what stands among the students and is none, each with its reason. */
function setLitterAside(
  all: readonly Entry[],
  isDownload: (entry: Entry) => boolean,
): { entries: Entry[]; ignored: string[] } {
  const isOutside = ({ path, problem }: Entry): boolean =>
    problem === OUTSIDE_PROBLEM && /^(\/|\.\.\/|[a-z]:)/i.test(path);
  const ignored = all.filter(isOutside).map(({ path }) => `${path}: ${OUTSIDE_PROBLEM}.`);
  const isToolFile = toolFileFinder(all);
  const isInEnvironment = all.some(({ path }) => path === ENVIRONMENT_MARK);

  function reasonToIgnore(top: string, inside: readonly Entry[]): string | undefined {
    if (SYSTEM_FILE.test(top)) return 'an archiver or a file manager added it';
    if (inside.some(({ path, problem }) => path === top && problem === RESULTS_PROBLEM))
      return RESULTS_PROBLEM;
    // `. Cher_12_assignsubmission_file/` is no hidden folder: a dot stands for the name that she lacks.
    if (inside.some(isDownload)) return undefined;
    if (top.startsWith('.')) return 'its name starts with a dot';
    if (top === '__pycache__/' || top === 'node_modules/') return 'a tool made it';
    // `ann/` with an environment and no program is a student who gets no score, and `venv/` is not.
    const isBare = inside.every(({ path }) => isToolFile(path) || !languageOf(path));
    const isEnvironment = isInEnvironment
      ? /^(bin|lib|lib64|include|scripts|share|etc|pyvenv\.cfg)\/?$/i.test(top)
      : /^\w*env\/$/.test(top) && inside.some(({ path }) => path === top + ENVIRONMENT_MARK);
    return isBare && isEnvironment ? 'it belongs to a Python environment' : undefined;
  }

  const entries: Entry[][] = [];
  for (const [top, inside] of groupBy(
    all.filter((entry) => !isOutside(entry)),
    topOf,
  )) {
    const reason = reasonToIgnore(top, inside);
    if (reason) ignored.push(`${top}: ${reason}.`);
    else entries.push(dropSystemFiles(top, inside));
  }
  return { entries: entries.flat(), ignored };
}

/** A folder that holds nothing else stays, as an empty one. */
function dropSystemFiles(top: string, inside: readonly [Entry, ...Entry[]]): Entry[] {
  const kept = inside.filter(({ path }) => !SYSTEM_FILE.test(path));
  return kept.length > 0 ? kept : [{ ...inside[0], path: top, size: 0 }];
}
