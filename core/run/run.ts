import type { Exchange, Input } from '../transcript/transcript';

/** What a program did in one case. */
export interface Run extends Exchange, Ending {
  /** The lines that it read. */
  inputs: Typed[];
  /** The start and the end of stderr. */
  stderr: string;
  /** The limit at which it was stopped. */
  limit?: 'timeout' | 'stalled-again' | 'output-limit' | 'memory-limit';
  /** How much it had printed when it waited for input and there was none left. */
  starvedAt?: number;
}

export interface Typed extends Input {
  /** Whether the program was seen to wait for this line. If not, `at` proves nothing. */
  seen: boolean;
}

export interface Ending {
  exitCode?: number;
  signal?: string;
}

/** A dialogue under way. */
export interface SoFar {
  readonly output: string;
  readonly inputs: readonly Typed[];
  /** The output since the last typed line. */
  readonly recent: string;
}

/** Plays the user. */
export interface Typist {
  /** Every line at once, for the `pipe` feed. */
  allLines(): string[];
  /** How much has arrived of the output that is due. `complete` only if a line follows it. */
  progress(soFar: SoFar): 'complete' | 'partial' | 'unknown';
  /** The next line, or undefined to close the input. */
  next(soFar: SoFar): string | undefined | Promise<string | undefined>;
}
