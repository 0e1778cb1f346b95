import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import * as yauzl from 'yauzl';
import { LINK_PROBLEM, type Entry } from '../../languages/files/entry';
import { leadsOutside } from '../../support/files';

const [TYPE_BITS, SYMBOLIC_LINK] = [0o170000, 0o120000];
const UTF8_FLAG = 0x800;

export interface Zip {
  entries: Entry[];
  close(): void;
}

/** Lists a zip, from a path or its bytes. Rejects one with over `most` entries before reading any. */
export async function openZip(source: string | Buffer, most: number): Promise<Zip> {
  // With its own decoding, yauzl would reject the whole archive for one unsafe name.
  const options = { autoClose: false, decodeStrings: false };
  const zip = await (typeof source === 'string'
    ? yauzl.openPromise(source, options)
    : yauzl.fromBufferPromise(source, options));
  const items: yauzl.Entry[] = [];
  try {
    if (zip.entryCount > most) throw new Error(`it holds over the limit of ${most} files`);
    for await (const item of zip.eachEntry()) items.push(item);
  } catch (error) {
    zip.close();
    throw error;
  }
  const usesBackslash = items.some(({ fileNameRaw }) =>
    /[ -~]\\/.test(fileNameRaw.toString('latin1')),
  );
  const entries = items.map((item) => entryOf(zip, item, decodedName(item, usesBackslash)));
  return { entries, close: () => zip.close() };
}

/** A name in an unknown encoding comes out garbled, but never the same as another. */
function decodedName({ fileNameRaw, extraFields }: yauzl.Entry, usesBackslash: boolean): string {
  // The flag is wrong in both directions, and CP437 has a letter of its own for every byte.
  const flag = isUtf8(fileNameRaw) ? UTF8_FLAG : 0;
  const name = yauzl.getFileNameLowLevel(flag, fileNameRaw, extraFields, true);
  if (flag || usesBackslash) return name;
  // In Shift JIS, Big5 and GBK, the second byte of a letter may be that of a backslash.
  return name.replace(/(?<=[^ -~])\\/g, '\uFF3C');
}

function entryOf(zip: yauzl.ZipFile, item: yauzl.Entry, name: string): Entry {
  const path = name
    .replaceAll('\\', '/')
    .replace(/\/(\.?\/)+/g, '/')
    .replace(/^\.\//, '');
  const problem = [
    leadsOutside(path) && 'its path leads outside the archive',
    ((item.externalFileAttributes >>> 16) & TYPE_BITS) === SYMBOLIC_LINK && LINK_PROBLEM,
    item.isEncrypted() && 'it is locked with a password',
  ].find((found) => found !== false);
  // yauzl fails a stream that runs past its declared size, so that size can be trusted.
  const read = async (): Promise<Buffer> => buffer(await zip.openReadStreamPromise(item));
  return { path, size: item.uncompressedSize, read, problem };
}
