import { isClutter, MOST_FILES, NotASolution, SolutionFiles } from '../../solution/solution-files';
import { messageOf } from '../../support/usage-error';
import type { Entry } from '../../solution/files/entry';
import { openZip } from './zip';

const MOST_NESTED_ZIPS = 2;

/** Reads a submission into memory, zips opened in place. Adds to `notes` what it has to leave out. */
export async function unpack(entries: readonly Entry[], notes: string[]): Promise<SolutionFiles> {
  const files = new SolutionFiles();
  const folders = new Set<string>();

  function place(path: string, bytes: Buffer): void {
    const parents = Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index));
    if (files.has(path) || folders.has(path) || parents.some((parent) => files.has(parent))) {
      throw new Error('another file or folder has the same name');
    }
    if (path.length > 1000 || path.split('/').some((name) => Buffer.byteLength(name) > 255)) {
      throw new Error('its name is too long');
    }
    for (const parent of parents) folders.add(parent);
    files.set(path, bytes);
  }

  async function add(entry: Entry, prefix: string, depth: number): Promise<void> {
    const path = prefix + entry.path;
    const isZip = /\.zip$/i.test(path);
    try {
      if (entry.problem) throw new Error(entry.problem);
      if (path.endsWith('/') || entry.path.split('/').some(isClutter)) return;
      if (isZip && depth === MOST_NESTED_ZIPS)
        throw new Error('it is a zip within a zip within a zip');
      files.admit(entry.size);
      const bytes = await entry.read();
      if (!isZip) return place(path, bytes);
      // Room for a .git folder, which is skipped.
      const { entries: inner } = await openZip(bytes, 20 * MOST_FILES);
      for (const each of inner)
        await add(each, path.slice(0, path.lastIndexOf('/') + 1), depth + 1);
    } catch (error) {
      if (error instanceof NotASolution) throw error;
      notes.push(`${path} was left out: ${messageOf(error).replace(/\.$/, '')}.`);
    }
  }

  // A loose file wins over its namesake in a zip.
  const zipsLast = (entry: Entry): number => Number(/\.zip$/i.test(entry.path));
  for (const entry of entries.toSorted((a, b) => zipsLast(a) - zipsLast(b)))
    await add(entry, '', 0);
  return files;
}

export function isArchive(path: string): boolean {
  return /\.(zip|tar|tgz|tar\.gz)$/i.test(path);
}
