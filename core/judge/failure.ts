export type Cause =
  // Invisible
  | 'trailing-space'
  | 'spacing'
  | 'blank-line'
  | 'final-newline'
  | 'line-ending'
  | 'prompt-newline'
  | 'lookalike-character'
  // Text
  | 'letter-case'
  | 'spelling'
  | 'number'
  | 'number-format'
  | 'extra-output'
  | 'missing-output'
  | 'other'
  // Dialogue
  | 'read-before-prompt'
  | 'wants-more-input'
  | 'unread-input'
  | 'not-random'
  // The run
  | 'build'
  | 'crash'
  | 'exit-code'
  | 'timeout'
  | 'output-limit'
  | 'memory-limit';

export interface Diagnosis {
  cause: Cause;
  /** What to change, for a first-year student. */
  hint: string;
}

export interface Failure extends Diagnosis {
  /** The line of the golden at which it went wrong. */
  line?: number;
  /** The lines typed up to there. */
  typed?: string[];
  /** The expected text there, or the nearest above it: what cases with one mistake have in common. */
  place?: string;
  expected?: ShownLine;
  got?: ShownLine;
  /** The compiler's message, or what the program wrote to stderr. */
  detail?: string;
  /** Where in the solution it crashed. */
  source?: SourceLine;
}

export interface ShownLine {
  text: string;
  /** What follows the text: a newline, a wait for input, or nothing more. */
  end: 'newline' | 'input' | 'end';
  /** The index in `text` of the first difference. */
  column: number;
}

export interface SourceLine {
  file: string;
  line: number;
  text?: string;
}
