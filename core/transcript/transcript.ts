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

export const VISIBILITIES = ['visible', 'hidden', 'after_due_date', 'after_published'] as const;

export interface FrontMatter {
  program?: string;
  source?: 'handout' | 'recorded';
  scope?: 'replica';
  seed?: string;
  args?: string[];
  exit?: number;
  points?: number;
  visibility?: (typeof VISIBILITIES)[number];
}

export interface Transcript extends Exchange {
  meta: FrontMatter;
  /** The line of the file on which the dialogue starts. */
  firstLine: number;
  /** The line that names the program, for an error about it. */
  programLine?: number;
}

/** Stands for `{any}` in expected output. A lone surrogate, so no real text can hold it. */
export const ANY = '\ud800';
export const ANY_PATTERN = /\ud800/gu;

/** The line of the file that holds the output at `offset`, once `typed` inputs have been read. */
export function lineAt(transcript: Transcript, offset: number, typed: number): number {
  return transcript.firstLine + typed + transcript.output.slice(0, offset).split('\n').length - 1;
}

export function withoutNewline(text: string): string {
  return text.replace(/\r?\n$/, '');
}
