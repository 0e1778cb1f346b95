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

/** Paths that keep their last names, or each name with its path. */
export type FileList = string[] | Record<string, string>;

/** What a transcript may say of its case, and `goldenrun.json` of all the cases below it. */
export interface CaseKeys {
  /** The file that starts the program. */
  file?: string;
  files?: FileList;
  writes?: FileList;
  stderr?: 'ignored' | 'merged';
  exit?: number | 'nonzero';
  end?: 'eof' | 'waiting';
  points?: number;
  presentationCredit?: number;
  visibility?: (typeof VISIBILITIES)[number];
  /** The instructor's words for a student who fails the case. */
  hint?: string;
}

export interface FrontMatter extends CaseKeys {
  program?: string;
  source?: 'handout' | 'recorded';
  scope?: 'replica';
  seed?: string;
  args?: string[];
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
  return transcript.firstLine + typed + transcript.output.slice(0, offset).split('\n').length - 1;
}

export function withoutNewline(text: string): string {
  return text.replace(/\r?\n$/, '');
}

export function withAnyTag(text: string): string {
  return text.replace(ANY_PATTERN, '{any}');
}
