import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import CRC32 from 'crc-32';
import * as yauzl from 'yauzl';
import { LINK_PROBLEM, OUTSIDE_PROBLEM, type Entry } from '../../languages/files/entry';
import { leadsOutside } from '../../support/files';
import { messageOf } from '../../support/usage-error';

const TYPE_BITS = 0o170000;
const SYMBOLIC_LINK = 0o120000;
const UTF8_FLAG = 0x800;

/** The record that ends a zip. Its last two bytes give the length of a comment that follows. */
const END_RECORD = { signature: Buffer.from('PK\x05\x06'), bytes: 22 };

/** Stored and Deflate, which are all that yauzl unpacks. */
const KNOWN_METHODS = [0, 8];
const OTHER_METHODS: Record<number, string> = {
  9: 'Deflate64',
  12: 'bzip2',
  14: 'LZMA',
  93: 'Zstandard',
  95: 'xz',
  98: 'PPMd',
};

export interface Zip {
  entries: Entry[];
  close(): void;
}

/** Lists a zip, from a path or its bytes. Rejects one with over `most` entries before reading any. */
export async function openZip(source: string | Buffer, most: number): Promise<Zip> {
  const zip = await openWithYauzl(source);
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

async function openWithYauzl(source: string | Buffer): Promise<yauzl.ZipFile> {
  // With its own decoding, yauzl would reject the whole archive for one unsafe name.
  const options = { autoClose: false, decodeStrings: false };
  try {
    return await (typeof source === 'string'
      ? yauzl.openPromise(source, options)
      : yauzl.fromBufferPromise(source, options));
  } catch {
    // yauzl refuses bytes after the end, such as the newline that an upload form adds.
    const bytes = typeof source === 'string' ? readFileSync(source) : source;
    return yauzl.fromBufferPromise(cutAtEnd(bytes), options);
  }
}

function cutAtEnd(bytes: Buffer): Buffer {
  const start = bytes.subarray(0, 4 - END_RECORD.bytes).lastIndexOf(END_RECORD.signature);
  if (start < 0) throw new Error('it is cut short or damaged, since the end of a zip is missing');
  const noComment = Buffer.alloc(2);
  return Buffer.concat([bytes.subarray(0, start + END_RECORD.bytes - 2), noComment]);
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
  const read = (): Promise<Buffer> => readIntact(zip, item);
  return { path, size: item.uncompressedSize, read, problem: problemOf(item, path) };
}

function problemOf(item: yauzl.Entry, path: string): string | undefined {
  if (leadsOutside(path)) return OUTSIDE_PROBLEM;
  if (((item.externalFileAttributes >>> 16) & TYPE_BITS) === SYMBOLIC_LINK) return LINK_PROBLEM;
  if (path.endsWith('/')) return undefined;
  if (item.isEncrypted()) return 'it is locked with a password';
  if (KNOWN_METHODS.includes(item.compressionMethod)) return undefined;
  const method = OTHER_METHODS[item.compressionMethod] ?? `method ${item.compressionMethod}`;
  return `it is packed with ${method}, which goldenrun cannot unpack. Make an ordinary zip of it`;
}

/** yauzl fails a stream that runs past its declared size, so that size can be trusted. It checks no CRC. */
async function readIntact(zip: yauzl.ZipFile, item: yauzl.Entry): Promise<Buffer> {
  const damaged = (sign: string): Error => new Error(`it is damaged in the zip (${sign})`);
  const bytes = await zip
    .openReadStreamPromise(item)
    .then(buffer)
    .catch((error: unknown) => {
      throw damaged(messageOf(error));
    });
  if (CRC32.buf(bytes) >>> 0 !== item.crc32) throw damaged('its checksum is wrong');
  return bytes;
}
