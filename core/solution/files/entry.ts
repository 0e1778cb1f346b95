import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isClutter } from '../solution-files';
import { messageOf, UsageError } from '../../support/usage-error';

export const MOST_ENTRIES = 100_000;

/** A file in a folder or a zip. Nothing is unpacked to disk, and nothing is read until it is needed. */
export interface Entry {
  /** With forward slashes, and one at the end for a folder. */
  path: string;
  size: number;
  read(): Promise<Buffer>;
  /** Why it must not be read. */
  problem?: string | undefined;
}

export const LINK_PROBLEM = 'it is a link or a device, not a file';

/** All below `root`, except the folder `skipped`. Links are not followed: one could point at the goldens. */
export function folderEntries(root: string, skipped?: string): Entry[] {
  const entries: Entry[] = [];
  const folders = [''];
  const top = realpathSync(root);
  for (const folder of folders) {
    const add = (name: string, size: number, problem?: string): void => {
      const read = async (): Promise<Buffer> => readFileSync(join(top, folder, name));
      if (entries.push({ path: folder + name, size, read, problem }) > MOST_ENTRIES) {
        throw new UsageError(`${root} holds over ${MOST_ENTRIES} files. Grade it in parts.`);
      }
    };
    try {
      for (const item of readdirSync(join(top, folder), { withFileTypes: true })) {
        const path = join(top, folder, item.name);
        if (item.isFile()) {
          add(item.name, statSync(path).size);
        } else if (!item.isDirectory()) {
          add(item.name, 0, LINK_PROBLEM);
        } else if (!isClutter(item.name) && path !== skipped) {
          add(`${item.name}/`, 0);
          folders.push(`${folder}${item.name}/`);
        }
      }
    } catch (error) {
      if (error instanceof UsageError || folder === '') throw error;
      add('*', 0, messageOf(error));
    }
  }
  return entries;
}

/** The entries below `folder`, which ends in a slash, with paths from there. */
export function below(folder: string, entries: readonly Entry[]): Entry[] {
  return entries
    .filter(({ path }) => path.startsWith(folder) && path !== folder)
    .map((entry) => ({ ...entry, path: entry.path.slice(folder.length) }));
}
