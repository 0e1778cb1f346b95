import { exactText } from '../support/exact-bytes';
import { decodeText, encodingOf, MIB, readLimited } from '../support/text-file';
import { UsageError } from '../support/usage-error';
import { parseTranscript } from '../transcript/parse';
import type { Attachments } from './attachments';
import type { Expected } from './expected';
import type { SuiteSettings } from './settings';
import type { Exchange, Transcript } from '../transcript/transcript';

export const MAX_GOLDEN_BYTES = 4 * MIB;

/** One case of a suite. */
export interface Golden extends Transcript, Omit<Expected, 'attached'> {
  /** Its folder and its file's stem, as in `chess-elo/handout-sample`. */
  name: string;
  /** The path of the transcript, or of a pair's expected output. */
  file: string;
  /** The file as reports show it, which also selects this case on a command line. */
  label: string;
  /** Set for an `.in` and `.out` pair. */
  inputFile?: string;
  /** Set for a lone `.in` file, whose `file` is yet to be written. */
  lacksAnswerFile?: boolean;
  /** Those of `goldenrun.json`, under the front matter's. */
  settings: SuiteSettings;
  attached: Attachments;
  /** What its author should know of its settings. */
  warnings: readonly string[];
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
  const files = [inputFile, answerFile].map((file) =>
    file ? readLimited(file, MAX_GOLDEN_BYTES) : Buffer.alloc(0),
  );
  const [clean, asSaved] = [asTyped, exactText].map((read): Exchange => {
    const [input = '', output = ''] = files.map(read);
    return { output, inputs: splitLines(input).map((text) => ({ text, at: 0 })) };
  }) as [Exchange, Exchange];
  const isClean = files.every((bytes) => asTyped(bytes) === exactText(bytes));
  return {
    ...{ meta: {}, ...clean, firstLine: 1, asSaved: isClean ? undefined : asSaved },
    ...{ readsUnknown: true, anyExit: true, anyLastNewline: /[^\n]/.test(clean.output.slice(-1)) },
  };
}

/** A file's text as a person would have typed it. */
export function asTyped(bytes: Buffer): string {
  return decodeText(bytes).replaceAll('\r\n', '\n');
}

/** Each line with its newline. */
export function splitLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

export function isVisible({ settings }: Pick<Golden, 'settings'>): boolean {
  return (settings.visibility ?? 'visible') === 'visible';
}
