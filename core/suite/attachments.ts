import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, posix, relative, resolve } from 'node:path';
import { leadsOutside } from '../support/files';
import { readLimited } from '../support/text-file';
import { MIB } from '../support/sizes';
import { UsageError } from '../support/usage-error';
import type { FileList } from '../judge/transcript/transcript';
import type { Golden, ListedFile } from '../judge/golden';

const MOST_BYTES = 50 * MIB;

/** What `grade` writes holds hidden cases and other students' work, so it is never a case's data. */
const RESULT =
  /^((grades|review|overrides)\.csv|gradebook\.\w+|report\.html|feedback(\.zip)?|earlier|\.progress)$/;

/** Where a list stands, for an error about one of its entries. */
export interface Origin {
  file: string;
  lineOf(text: string): number | undefined;
}

/** An error about `text`, with the file and line on which it stands. */
export function errorAt(origin: Origin, text: string, problem: string): UsageError {
  return new UsageError(`${origin.file}:${origin.lineOf(text) ?? 1}: ${problem}`);
}

/** The absolute paths of a list that stands in `file`. */
export function pathsIn(list: FileList, file: string): string[] {
  return Object.values(list).map((path) => pathBeside(file, path));
}

/** Reads the files of a list. A folder stands for all that is in it. `read` holds those read before. */
export function attach(list: FileList, origin: Origin, read: Map<string, Buffer>): ListedFile[] {
  const named = Array.isArray(list)
    ? list.map((path) => [basename(path.replaceAll('\\', '/')), path] as const)
    : Object.entries(list);
  const attachments = new Map<string, ListedFile>();
  let total = 0;

  for (const [written, from] of named) {
    const refuse = (problem: string): UsageError => errorAt(origin, from, problem);
    const listed = pathBeside(origin.file, from);
    const holdsOrigin = !leadsOutside(relative(listed, resolve(origin.file)));

    const add = (name: string, path: string): void => {
      const stats = statSync(path, { throwIfNoEntry: false });
      if (!stats)
        throw refuse(`there is no file "${from}". A path starts from the file that names it.`);
      if (stats.isDirectory()) {
        for (const each of dropResults(readdirSync(path), path === listed))
          add(`${name}/${each}`, join(path, each));
        return;
      }
      total += stats.size;
      if (total > MOST_BYTES)
        throw refuse(`these files are over the limit of ${MOST_BYTES / MIB} MiB together.`);
      if (attachments.has(name)) throw refuse(`two files would be named "${name}". Rename one.`);
      const bytes = read.get(path) ?? readLimited(path, MOST_BYTES);
      read.set(path, bytes);
      const listedAs = path === listed ? 'file' : holdsOrigin ? 'suite' : 'folder';
      attachments.set(name, { name, path, bytes, listedAs });
    };

    const name = posix.normalize(written.replaceAll('\\', '/')).replace(/\/$/, '');
    if (leadsOutside(written) || name === '.')
      throw errorAt(
        origin,
        written,
        `"${written}" would land outside the working folder. Give a name within it.`,
      );
    add(name, listed);
  }
  return [...attachments.values()];
}

/** What the programs of these goldens are given. Most goldens share their lists. */
export function filesOf(goldens: readonly Golden[]): ListedFile[] {
  return [...new Set(goldens.flatMap(({ attached }) => [attached.files, attached.provide]))].flat();
}

export function pathsOf(files: readonly ListedFile[]): Set<string> {
  return new Set(files.map(({ path }) => path));
}

/** The golden, with none of these paths among what its program is given. */
export function withoutFiles(golden: Golden, paths: ReadonlySet<string>): Golden {
  if (paths.size === 0) return golden;
  const isKept = ({ path }: ListedFile): boolean => !paths.has(path);
  const { files, writes, provide } = golden.attached;
  return {
    ...golden,
    attached: { files: files.filter(isKept), writes, provide: provide.filter(isKept) },
  };
}

function pathBeside(file: string, path: string): string {
  return resolve(dirname(file), path.replaceAll('\\', '/'));
}

/** The names in a folder that may be data. A folder of results has none, unless the suite lies in it too. */
function dropResults(names: readonly string[], isListed: boolean): readonly string[] {
  const has = (name: string): boolean => names.includes(name);
  const hasResults = has('.progress') || ['grades.csv', 'report.html', 'feedback'].every(has);
  if (!hasResults) return names;
  return isListed ? names.filter((name) => !RESULT.test(name)) : [];
}
