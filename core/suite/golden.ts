import { resolve, sep } from 'node:path';
import { exactText } from '../support/exact-bytes';
import { readLimited } from '../support/text-file';
import { decodeText, encodingOf, asTyped, splitLines } from '../support/text';
import { MIB } from '../support/sizes';
import { UsageError } from '../support/usage-error';
import { parseTranscript } from '../judge/transcript/parse';
import type { Expected } from '../judge/expected';
import type { Exchange, Transcript } from '../judge/transcript/transcript';

export const MAX_GOLDEN_BYTES = 4 * MIB;

/** The `id` of the golden in this file. */
export function goldenId(file: string): string {
  return resolve(file).replaceAll(sep, '/');
}

export function readTranscript(file: string): Transcript {
  const bytes = readLimited(file, MAX_GOLDEN_BYTES);
  if (encodingOf(bytes) === 'windows-1252') {
    const [before = ''] = bytes.toString().split('\uFFFD', 1);
    const line = before.split('\n').length;
    throw new UsageError(`${file}:${line}: this is not UTF-8 text. Save the file as UTF-8.`);
  }
  return parseTranscript(decodeText(bytes), file);
}

export function readPair(
  inputFile: string,
  answerFile: string | undefined,
): Transcript & Omit<Expected, 'attached'> {
  const input = readLimited(inputFile, MAX_GOLDEN_BYTES);
  const answer = answerFile ? readLimited(answerFile, MAX_GOLDEN_BYTES) : Buffer.alloc(0);
  const readWith = (read: (bytes: Uint8Array) => string): Exchange => ({
    output: read(answer),
    inputs: splitLines(read(input)).map((text) => ({ text, at: 0 })),
  });
  const clean = readWith(asTyped);
  const isClean = [input, answer].every((bytes) => asTyped(bytes) === exactText(bytes));
  return {
    ...clean,
    meta: {},
    firstLine: 1,
    asSaved: isClean ? undefined : readWith(exactText),
    readsUnknown: true,
    anyExit: true,
    anyLastNewline: clean.output !== '' && !clean.output.endsWith('\n'),
  };
}
