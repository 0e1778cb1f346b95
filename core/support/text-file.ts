import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { errorCode, messageOf, UsageError } from './usage-error';

export const MIB = 1024 * 1024;

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

/** The text of a file as editors and Excel save it, without its BOM. */
export function decodeText(bytes: Buffer): string {
  return legacyHookDecode(bytes, encodingOf(bytes));
}

export function readText(file: string): string {
  return decodeText(readFileSync(file));
}

/** Statistical detectors misread files as short as a test case, so these four are told apart by rule. */
export function encodingOf(bytes: Buffer): Encoding {
  if (bytes[0] && bytes[1] === 0 && bytes[3] === 0) return 'utf-16le';
  if (bytes[0] === 0 && bytes[1] && bytes[2] === 0) return 'utf-16be';
  return getBOMEncoding(bytes) ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252');
}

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
