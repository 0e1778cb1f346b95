import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import * as yauzl from 'yauzl';
import { LINK_PROBLEM, type Entry } from './entry';

const [TYPE_BITS, SYMBOLIC_LINK] = [0o170000, 0o120000];

export interface Zip {
  entries: Entry[];
  close(): void;
}

/** Lists a zip, from a path or its bytes. Rejects one with over `most` entries before reading any. */
export async function openZip(source: string | Buffer, most: number): Promise<Zip> {
  // With its own decoding, yauzl would reject the whole archive for one unsafe name.
  const options = { lazyEntries: true, autoClose: false, decodeStrings: false };
  const zip = await new Promise<yauzl.ZipFile>((resolve, reject) => {
    const done = (error: Error | null, opened: yauzl.ZipFile): void =>
      error ? reject(error) : resolve(opened);
    if (typeof source === 'string') yauzl.open(source, options, done);
    else yauzl.fromBuffer(source, options, done);
  });
  const entries: Entry[] = [];
  try {
    if (zip.entryCount > most) throw new Error(`it holds over the limit of ${most} files`);
    await new Promise((resolve, reject) => {
      zip.on('error', reject).on('end', resolve);
      zip.on('entry', (item: yauzl.Entry) => {
        entries.push(entryOf(zip, item));
        zip.readEntry();
      });
      zip.readEntry();
    });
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
  const read = (): Promise<Buffer> =>
    new Promise((resolve, reject) => {
      zip.openReadStream(item, (error, stream) =>
        error ? reject(error) : resolve(buffer(stream)),
      );
    });
  return { path, size: item.uncompressedSize, read, problem };
}
