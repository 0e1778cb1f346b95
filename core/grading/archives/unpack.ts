import { MOST_ENTRIES, toolFileFinder, type Entry } from '../../languages/files/entry';
import { MOST_BYTES, overLimit, readEntries } from '../../languages/files/read-entries';
import { looksLikeProgram } from '../../languages/solution';
import { messageOf } from '../../support/usage-error';
import { listTar } from './tar';
import { openZip } from './zip';

const MOST_NESTED = 2;
/** Room for a .git folder or a Python environment, which are then left out. */
const MOST_ARCHIVE_BYTES = 4 * MOST_BYTES;

/** The first bytes of each kind of archive, in hexadecimal. A plain tar says "ustar" at byte 257. */
const KINDS = Object.entries({
  zip: /^504b(0304|0506|0708)/,
  tar: /^1f8b08|^.{514}757374617(200|22020)/,
  RAR: /^526172211a07/,
  '7z': /^377abcaf271c/,
  xz: /^fd377a585a00/,
  bzip2: /^425a683.314159/,
  zstd: /^28b52ffd/,
});
/** Libraries and documents that are zips inside. */
const SEALED = /\.([jw]ar|whl|npz|pth?|epub|pages|od[tsp]|(doc|xls|ppt)[xm])$/i;

/** By its name, for where its bytes are not at hand. */
export function isArchive(path: string): boolean {
  return /\.(zip|rar|7z|t[gx]z|tbz2?|tar(\.\w+)?)$/i.test(path);
}

/** Reads a submission into memory, archives opened in place. `notes` and `unread` are as for `readEntries`. */
export async function unpack(
  entries: readonly Entry[],
  notes: string[],
  unread: string[] = [],
): Promise<Map<string, Buffer>> {
  let room = MOST_ARCHIVE_BYTES;
  const spend = (bytes: number): void => {
    room -= bytes;
    if (room < 0) throw overLimit();
  };

  async function open({ size, read }: Entry): Promise<Entry[]> {
    spend(size);
    const bytes = await read();
    const kind = archiveKind(bytes);
    if (kind === 'zip') return (await openZip(bytes, MOST_ENTRIES)).entries;
    if (kind === 'tar') return listTar(bytes, spend);
    throw new Error(
      kind ? `${kind} archives are not read, so hand in a zip` : 'it is no archive inside',
    );
  }

  async function expand(
    level: readonly Entry[],
    depth: number,
    disguised: string[],
  ): Promise<Entry[]> {
    const isToolFile = toolFileFinder(level);
    const isPacked = ({ path, problem }: Entry): boolean =>
      (isArchive(path) || disguised.includes(path)) &&
      !problem &&
      !/(^|\/)(\._|node_modules\/)/.test(path) &&
      !isToolFile(path);
    // A loose file wins over its namesake in an archive.
    let all = level.filter((entry) => !isPacked(entry));
    for (const archive of level.filter(isPacked)) {
      const folder = archive.path.slice(0, archive.path.lastIndexOf('/') + 1);
      try {
        if (depth === MOST_NESTED)
          throw new Error('it is an archive within an archive within an archive');
        const inner = (await open(archive)).filter(({ path }) => path !== '');
        const placed = inner.map((entry) => ({ ...entry, path: folder + entry.path }));
        all = all.concat(await expand(placed, depth + 1, depth === 0 ? disguised : []));
      } catch (error) {
        if (room < 0) throw error;
        all.push({ ...archive, problem: `it was not unpacked: ${messageOf(error)}` });
      }
    }
    return all;
  }

  const told = notes.length;
  const files = await readEntries(await expand(entries, 0, []), notes, unread);
  // Beside source code, an archive under another name, such as words.gz, is the program's data.
  if ([...files].some(([name, bytes]) => looksLikeProgram(name) && !archiveKind(bytes)))
    return files;
  const disguised = [...files].filter(([name, bytes]) => archiveKind(bytes) && !SEALED.test(name));
  if (disguised.length === 0) return files;
  notes.length = told;
  unread.length = 0;
  const names = disguised.map(([name]) => name);
  return readEntries(await expand(entries, 0, names), notes, unread);
}

function archiveKind(bytes: Buffer): string | undefined {
  const start = bytes.toString('hex', 0, 264);
  return KINDS.find(([, magic]) => magic.test(start))?.[0];
}
