import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { errorCode, messageOf, UsageError } from './usage-error';

export const MIB = 1024 * 1024;

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

/** Reads a user's file, refusing one over `limit` bytes before opening it. */
export function readLimited(file: string, limit: number): Buffer {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new UsageError(`${file} is not a file.`);
    if (stats.size > limit) {
      throw new UsageError(
        `${file} is over the limit of ${limit / MIB} MiB. Split it or shorten it.`,
      );
    }
    return readFileSync(file);
  } catch (error) {
    if (error instanceof UsageError) throw error;
    const reason = errorCode(error) === 'ENOENT' ? 'there is no such file' : messageOf(error);
    throw new UsageError(`Cannot read ${file}: ${reason}.`);
  }
}

export function encodingOf(bytes: Buffer): Encoding {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // UTF-16 without a BOM shows in the zero bytes of its first ASCII letters.
  if (bytes[0] && bytes[1] === 0 && bytes[3] === 0) return 'utf-16le';
  if (bytes[0] === 0 && bytes[1] && bytes[2] === 0) return 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** The text of a file as editors and Excel save it, without its BOM. */
export function decodeText(bytes: Buffer): string {
  const encoding = encodingOf(bytes);
  if (encoding === 'utf-8') return bytes.toString().replace(/^\uFEFF/, '');
  // Unless streaming, some Node versions read Windows-1252 as Latin-1.
  return new TextDecoder(encoding).decode(bytes, { stream: true });
}
