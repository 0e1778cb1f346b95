import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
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

/** Files that show their folder to be Git's own or a Python environment, whatever its name. */
export const TOOL_MARK = /(^|\/)(pyvenv\.cfg|(?<=\.git\/)HEAD)$/;

interface Listing {
  /** A folder that is not looked into. */
  skipped?: string;
  /** Only for the user's own files: in a hand-in, a link could point at the goldens. */
  followsLinks?: boolean;
}

/** All below `root`, except the folder `skipped`. */
export function folderEntries(root: string, skipped?: string, followsLinks = false): Entry[] {
  const entries: Entry[] = [];
  for (const entry of walk(realpathSync(root), { skipped, followsLinks })) {
    if (entries.push(entry) > MOST_ENTRIES)
      throw new UsageError(`${root} holds over ${MOST_ENTRIES} files. Grade it in parts.`);
  }
  return entries;
}

/** The entries below `start` in `top`, the nearest first. */
export function* walk(top: string, listing: Listing, start = ''): Generator<Entry> {
  const folders = [start];
  for (const folder of folders) {
    const entry = (name: string, size: number, problem?: string): Entry => ({
      path: folder + name,
      size,
      read: async () => readFileSync(join(top, folder, name)),
      problem,
    });
    try {
      for (const item of readdirSync(join(top, folder), { withFileTypes: true })) {
        const path = join(top, folder, item.name);
        if (!item.isDirectory()) {
          const stats =
            (item.isFile() || listing.followsLinks) && statSync(path, { throwIfNoEntry: false });
          yield stats && stats.isFile()
            ? entry(item.name, stats.size)
            : entry(item.name, 0, LINK_PROBLEM);
        } else if (item.name === 'node_modules') {
          const listPackage = (name: string): Entry[] =>
            isRealFolder(join(path, name)) ? [...walk(join(path, name), listing)] : [];
          yield { ...entry('node_modules/', 0), listPackage };
        } else if (path !== listing.skipped && !isToolFolder(path)) {
          yield entry(`${item.name}/`, 0);
          folders.push(`${folder}${item.name}/`);
        }
      }
    } catch (error) {
      if (folder === '') throw error;
      yield entry('*', 0, messageOf(error));
    }
  }
}

function isToolFolder(path: string): boolean {
  return existsSync(join(path, path.endsWith('.git') ? 'HEAD' : 'pyvenv.cfg'));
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
