import { existsSync } from 'node:fs';
import { decodeText, encodingOf, MIB, readLimited } from '../support/text-file';
import { UsageError } from '../support/usage-error';
import { parseTranscript } from '../transcript/parse';
import type { Settings } from './settings';
import type { Transcript } from '../transcript/transcript';

export const MAX_GOLDEN_BYTES = 4 * MIB;

/** One case of a suite. */
export interface Golden extends Transcript {
  /** Its folder and its file's stem, as in `chess-elo/handout-sample`. */
  name: string;
  /** The path of the transcript, or of a pair's expected output. */
  file: string;
  /** The file as reports show it, which also selects this case on a command line. */
  label: string;
  /** Set for an `.in` and `.out` pair, which does not say when each line is read. */
  inputFile?: string;
  settings: Settings;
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

/** The same stem with another extension, in capitals if its own is. */
export function sibling(file: string, extension: string): string {
  return file.replace(/\w+$/, (own) =>
    own === own.toUpperCase() ? extension.toUpperCase() : extension,
  );
}

/** The expected output that belongs to `NAME.in`. */
export function answerFileFor(inputFile: string): string {
  const choices = [sibling(inputFile, 'out'), sibling(inputFile, 'ans')];
  const found = choices.find((file) => existsSync(file));
  if (found) return found;
  throw new UsageError(`${inputFile} has no expected output. Add ${choices.join(' or ')}.`);
}

export function readPair(inputFile: string, answerFile: string): Transcript {
  const read = (file: string): string =>
    decodeText(readLimited(file, MAX_GOLDEN_BYTES)).replaceAll('\r\n', '\n');
  const inputs = splitLines(read(inputFile)).map((text) => ({ text, at: 0 }));
  return { meta: {}, output: read(answerFile), inputs, firstLine: 1 };
}

/** Each line with its newline. */
export function splitLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}
