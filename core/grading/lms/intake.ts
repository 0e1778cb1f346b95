import { statSync } from 'node:fs';
import { posix } from 'node:path';
import { languageOf } from '../../solution/languages';
import { groupBy } from '../../support/group-by';
import { messageOf, UsageError } from '../../support/usage-error';
import { naturalOrder } from '../../support/words';
import { canvasSubmissions, isCanvasFile } from './canvas';
import { below, folderEntries, MOST_ENTRIES, type Entry } from '../../solution/files/entry';
import { METADATA_FILE, readSubmitters } from './gradescope';
import type { Intake, Student, Submission } from './submission';
import { openZip, type Zip } from '../archives/zip';

/** What an archiver or a file manager adds, which nobody handed in. */
const SYSTEM_FILE = /(^|\/)(__MACOSX\/|\.DS_Store$|\._|Thumbs\.db$|desktop\.ini$)|^\.(?!\.)|^$/;

/** Sorts a folder or a zip into submissions, in a stable order. `out` is not looked into. */
export async function takeIn(source: string, out: string): Promise<Intake & Pick<Zip, 'close'>> {
  const stats = statSync(source, { throwIfNoEntry: false });
  if (!stats) throw new UsageError(`There is no folder or zip "${source}". Check the path.`);
  const { entries, close } = stats.isDirectory()
    ? { entries: folderEntries(source, out), close: () => undefined }
    : await openZip(source, MOST_ENTRIES).catch((error: unknown) => {
        throw new UsageError(
          `Cannot read ${source} as a zip: ${messageOf(error)}\nDownload it again, or give a folder.`,
        );
      });
  try {
    const { submissions, ignored } = await sortOut(
      entries.filter(({ path }) => !SYSTEM_FILE.test(path)),
      !stats.isDirectory(),
    );
    if (submissions.length === 0) {
      throw new UsageError(
        `${source} holds no submission. Give a folder with a folder for each student, a Gradescope export, or Canvas's zip.`,
      );
    }
    const nameOf = ({ students, key }: Submission): string => `${students[0]?.name}\0${key}`;
    return {
      submissions: submissions.sort((a, b) => naturalOrder(nameOf(a), nameOf(b))),
      ignored: ignored.sort(),
      close,
    };
  } catch (error) {
    close();
    throw error;
  }
}

async function sortOut(all: readonly Entry[], isZip: boolean): Promise<Intake> {
  const isOutside = ({ path, problem }: Entry): boolean =>
    problem !== undefined && /^(\/|\.\.|[a-z]:)/i.test(path);
  const ignored = all.filter(isOutside).map(({ path, problem }) => `${path}: ${problem}.`);
  const entries = unwrapped(
    all.filter((entry) => !isOutside(entry)),
    isZip,
  );
  const metadata = entries.find(({ path }) => path === METADATA_FILE);
  const submitters = metadata ? await readSubmitters(metadata) : new Map<string, Student[]>();

  const submissions = canvasSubmissions(entries.filter(isCanvasFile));
  const isCanvas = submissions.length > 0;
  const byTop = groupBy(
    entries.filter((entry) => entry !== metadata && !isCanvasFile(entry)),
    topOf,
  );
  for (const folder of submitters.keys()) {
    if (!byTop.has(`${folder}/`))
      byTop.set(`${folder}/`, [{ ...(metadata as Entry), path: `${folder}/` }]);
  }
  for (const [top, own] of byTop) {
    const isFolder = top.endsWith('/');
    const name = isFolder ? top.slice(0, -1) : posix.parse(top).name;
    if (isFolder || (!isCanvas && (languageOf(top) || /\.zip$/i.test(top)))) {
      const students = submitters.get(name) ?? [{ name: name.normalize() }];
      submissions.push({
        key: top,
        students,
        entries: isFolder ? below(top, own) : own,
        notes: [],
      });
    } else {
      ignored.push(
        `${top}: ${own[0].problem ?? "it is in no student's folder, and its name does not say whose it is"}.`,
      );
    }
  }
  return { submissions, ignored };
}

/** Looks inside a lone folder that holds the whole class, as opposed to a class of one. */
function unwrapped(entries: readonly Entry[], isZip: boolean): readonly Entry[] {
  const [top = '', ...others] = new Set(entries.map(topOf));
  if (others.length > 0 || !top.endsWith('/')) return entries;
  const inner = below(top, entries);
  const tops = [...new Set(inner.map(topOf))];
  const isExport = inner.some((entry) => entry.path === METADATA_FILE || isCanvasFile(entry));
  const isZippedClass =
    isZip && tops.length > 1 && !tops.some((name) => languageOf(name) || name === 'src/');
  return isExport || isZippedClass ? inner : entries;
}

/** The first part of its path, with its slash if it is a folder. */
function topOf({ path }: Entry): string {
  return path.slice(0, path.indexOf('/') + 1) || path;
}
