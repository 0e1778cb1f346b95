import { isUtf8 } from 'node:buffer';
import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { decodeText } from '../../support/text';
import { messageOf, UsageError } from '../../support/usage-error';

export const MOST_ENTRIES = 100_000;

/** A file in a folder or an archive. Nothing is unpacked to disk, and nothing is read until it is needed. */
export interface Entry {
  /** With forward slashes, and one at the end for a folder. */
  path: string;
  size: number;
  read(): Promise<Buffer>;
  /** Why it must not be read. */
  problem?: string | undefined;
  /** For a node_modules on disk, which is listed only if a program needs it. */
  listPackage?(name: string): Entry[];
}

export const LINK_PROBLEM = 'it is a link or a device, not a file';
export const OUTSIDE_PROBLEM = 'its path leads outside the archive';
export const RESULTS_PROBLEM = 'it is the folder of the results';

export const ENVIRONMENT_MARK = 'pyvenv.cfg';

/**
 * What a Python environment keeps beside its mark. The rest of that folder is the student's, since
 * `python -m venv .` makes one in the folder that holds the program.
 */
const OF_ENVIRONMENT =
  /^(pyvenv\.cfg$|lib64(\/|$)|(bin|Scripts)\/|(share|etc)\/[^/]+\/|[Ll]ib\/(site-packages|(python|pypy)[\d.]+t?)\/|[Ii]nclude\/(site|python[\d.]+\w?)\/)/;

interface Listing {
  /** The folder of the results, which is not looked into. */
  skipped?: string;
  /** Only for the user's own files: in a hand-in, a link could point at the goldens. */
  followsLinks?: boolean;
}

/** All below `root`, except the folder `skipped`. */
export function folderEntries(root: string, skipped?: string, followsLinks = false): Entry[] {
  const entries: Entry[] = [];
  for (const entry of walkFolder(realpathSync(root), { skipped, followsLinks })) {
    entries.push(entry);
    if (entries.length > MOST_ENTRIES)
      throw new UsageError(`${root} holds over ${MOST_ENTRIES} files. Grade it in parts.`);
  }
  return entries;
}

/** The entries below `start` in `top`, the nearest first. A tool's folder is listed, and not what it holds. */
export function* walkFolder(top: string, listing: Listing, start = ''): Generator<Entry> {
  const holds = (path: string): boolean => existsSync(join(top, path));
  const folders: [path: string, onDisk: Buffer][] = [[start, Buffer.from(resolve(top, start))]];
  for (const [folder, onDisk] of folders) {
    const entry = (name: string, size: number, file: Buffer, problem?: string): Entry => ({
      path: folder + name,
      size,
      read: async () => readFileSync(file),
      problem,
    });
    try {
      for (const [name, file] of namesIn(onDisk)) {
        const own = lstatSync(file);
        if (!own.isDirectory()) {
          const stats = listing.followsLinks ? statSync(file, { throwIfNoEntry: false }) : own;
          yield stats?.isFile()
            ? entry(name, stats.size, file)
            : entry(name, 0, file, LINK_PROBLEM);
        } else if (name === 'node_modules') {
          const listPackage = (each: string): Entry[] => {
            const path = join(String(file), each);
            return isRealFolder(path) ? [...walkFolder(path, listing)] : [];
          };
          yield { ...entry('node_modules/', 0, file), listPackage };
        } else if (String(file) === listing.skipped) {
          yield entry(`${name}/`, 0, file, RESULTS_PROBLEM);
        } else {
          yield entry(`${name}/`, 0, file);
          const path = `${folder}${name}/`;
          if (!isToolFile(path, holds)) folders.push([path, file]);
        }
      }
    } catch (error) {
      if (folder === '') throw error;
      yield entry('*', 0, onDisk, messageOf(error));
    }
  }
}

/** A name that an unzip left in another encoding stays readable, and apart from every other. */
function namesIn(folder: Buffer): [name: string, path: Buffer][] {
  const all = readdirSync(folder, 'buffer');
  const plain = new Set(all.map(String));
  return all.map((bytes) => {
    const path = Buffer.concat([folder, Buffer.from(sep), bytes]);
    if (isUtf8(bytes)) return [String(bytes), path];
    const name = decodeText(bytes);
    return [plain.has(name) ? `${bytes.toString('hex')} ${name}` : name, path];
  });
}

/** Tells the paths that are Git's or an environment's. `holds` says whether there is a file at a path. */
function isToolFile(path: string, holds: (path: string) => boolean): boolean {
  const starts = [0, ...Array.from(path.matchAll(/\//g), ({ index }) => index + 1)];
  return starts.some((start) => {
    const folder = path.slice(0, start);
    if (folder.endsWith('.git/')) return holds(`${folder}HEAD`);
    return OF_ENVIRONMENT.test(path.slice(start)) && holds(folder + ENVIRONMENT_MARK);
  });
}

/** `isToolFile` for the paths of one listing. */
export function toolFileFinder(entries: readonly { path: string }[]): (path: string) => boolean {
  const paths = new Set(entries.map(({ path }) => path));
  return (path) => isToolFile(path, (mark) => paths.has(mark));
}

function isRealFolder(path: string): boolean {
  return existsSync(path) && realpathSync(path) === path && statSync(path).isDirectory();
}

/** The entries below `folder`, which ends in a slash, with paths from there. */
export function below(folder: string, entries: readonly Entry[]): Entry[] {
  return entries
    .filter(({ path }) => path.startsWith(folder) && path !== folder)
    .map((entry) => ({ ...entry, path: entry.path.slice(folder.length) }));
}
