import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import * as yauzl from 'yauzl';
import { LINK_PROBLEM, type Entry } from '../../solution/files/entry';

const [TYPE_BITS, SYMBOLIC_LINK] = [0o170000, 0o120000];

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
  const entries: Entry[] = [];
  try {
    if (zip.entryCount > most) throw new Error(`it holds over the limit of ${most} files`);
    for await (const item of zip.eachEntry()) entries.push(entryOf(zip, item));
  } catch (error) {
    zip.close();
    throw error;
  }
  return { entries, close: () => zip.close() };
}

function entryOf(zip: yauzl.ZipFile, item: yauzl.Entry): Entry {
  const { fileNameRaw, generalPurposeBitFlag, extraFields } = item;
  // Many archivers write UTF-8 without saying so.
  const name = isUtf8(fileNameRaw)
    ? fileNameRaw.toString()
    : yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
  const path = name
    .replaceAll('\\', '/')
    .replace(/\/(\.?\/)+/g, '/')
    .replace(/^\.\//, '');
  const problem = [
    /^\/|^[a-z]:|(^|\/)\.\.(\/|$)|\0/i.test(path) && 'its path leads outside the archive',
    ((item.externalFileAttributes >>> 16) & TYPE_BITS) === SYMBOLIC_LINK && LINK_PROBLEM,
    item.isEncrypted() && 'it is locked with a password',
  ].find((found) => found !== false);
  // yauzl fails a stream that runs past its declared size, so that size can be trusted.
  const read = async (): Promise<Buffer> => buffer(await zip.openReadStreamPromise(item));
  return { path, size: item.uncompressedSize, read, problem };
}
