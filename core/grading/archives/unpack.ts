import { MOST_ENTRIES, type Entry } from '../../solution/files/entry';
import { MOST_BYTES, overLimit, readEntries } from '../../solution/files/read-entries';
import { messageOf } from '../../support/usage-error';
import { listTar } from './tar';
import { openZip } from './zip';

const MOST_NESTED = 2;
/** Room for a .git folder or a Python environment, which are then left out. */
const MOST_ARCHIVE_BYTES = 4 * MOST_BYTES;

export function isArchive(path: string): boolean {
  return /\.(zip|tar|tgz|tar\.gz)$/i.test(path);
}

/** Reads a submission into memory, archives opened in place. Adds to `notes` what it has to leave out. */
export async function unpack(
  entries: readonly Entry[],
  notes: string[],
): Promise<Map<string, Buffer>> {
  let room = MOST_ARCHIVE_BYTES;
  const spend = (bytes: number): void => {
    if ((room -= bytes) < 0) throw overLimit();
  };

  async function expand(level: readonly Entry[], depth: number): Promise<Entry[]> {
    const isPacked = ({ path, problem }: Entry): boolean =>
      isArchive(path) && !problem && !/(^|\/)(\._|node_modules\/)/.test(path);
    // A loose file wins over its namesake in an archive.
    let all = level.filter((entry) => !isPacked(entry));
    for (const archive of level.filter(isPacked)) {
      const folder = archive.path.slice(0, archive.path.lastIndexOf('/') + 1);
      try {
        if (depth === MOST_NESTED)
          throw new Error('it is an archive within an archive within an archive');
        spend(archive.size);
        const bytes = await archive.read();
        const inner = /\.zip$/i.test(archive.path)
          ? (await openZip(bytes, MOST_ENTRIES)).entries
          : await listTar(bytes, spend);
        const placed = inner.map((entry) => ({ ...entry, path: folder + entry.path }));
        all = all.concat(
          await expand(
            placed.filter(({ path }) => path !== folder),
            depth + 1,
          ),
        );
      } catch (error) {
        if (room < 0) throw error;
        all.push({ ...archive, problem: messageOf(error) });
      }
    }
    return all;
  }

  return readEntries(await expand(entries, 0), notes);
}
