import { readFileSync, statSync } from 'node:fs';
import { errorCode, messageOf, UsageError } from './usage-error';
import { MIB } from './sizes';
import { decodeText } from './text';

export function readText(file: string): string {
  return decodeText(readFileSync(file));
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
