import type { FrontMatter } from './keys';

export type { FileList, FrontMatter } from './keys';

/** A dialogue: all that was printed, and the lines typed along the way. */
export interface Exchange {
  output: string;
  inputs: Input[];
}

export interface Input {
  /** With its newline, which only the last input may lack. */
  text: string;
  /** How much of the output came before it. */
  at: number;
}

export interface Transcript extends Exchange {
  meta: FrontMatter;
  /** The line of the file on which the dialogue starts. */
  firstLine: number;
  /** The line of each key, for an error about it. */
  keyLines?: Partial<Record<keyof FrontMatter, number>>;
}

/** Stands for `{any}` in expected output. A lone surrogate, so no real text can hold it. */
export const ANY = '\ud800';
export const ANY_PATTERN = /\ud800/gu;

/** The line of the file that holds the output at `offset`, once `typed` inputs have been read. */
export function lineAt(
  transcript: Omit<Transcript, 'meta'>,
  offset: number,
  typed: number,
): number {
  // Counted in place, since this runs for each mistake in what may be a very long output.
  let line = transcript.firstLine + typed;
  for (let at = 0; at < offset; at++) if (transcript.output[at] === '\n') line++;
  return line;
}

export function withoutNewline(text: string): string {
  return text.replace(/\r?\n$/, '');
}

export function withAnyTag(text: string): string {
  return text.replace(ANY_PATTERN, '{any}');
}
