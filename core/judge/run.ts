import type { Exchange, Input } from './transcript/transcript';

/** How a program ended. A shell cannot tell a signal from a high exit code, so both may be set. */
export interface Exit {
  exitCode?: number;
  signal?: string;
  /** The program said that it ended of its own accord, whatever its stderr looks like. */
  choseExit?: boolean;
}

/** What a program did in one case. */
export interface Run extends Exchange, Exit {
  /** The lines that it read. */
  inputs: TypedLine[];
  /** The start and the end of stderr. */
  stderr: string;
  /** The limit at which it was stopped. */
  limit?: 'timeout' | 'asleep' | 'stopped-early' | 'output-limit' | 'memory-limit' | 'disk-limit';
  /** What its runtime reported as it ended, which `readTrace` finds. */
  uncaught?: 'error' | 'out-of-memory';
  /** How much it had printed when it waited for input and there was none left. */
  starvedAt?: number;
  /** It was stopped as it waited, because its case ends so. */
  endedWaiting?: boolean;
  /** Some line was typed on a guess, since waiting could not be seen. */
  wasGuessed?: boolean;
  /** Under a seed: how much it had printed when it first did each of these. */
  seedUse?: Partial<Record<SeedUse, number>>;
  /** What it left under each name that it should write. */
  written?: Record<string, WrittenFile>;
}

/** It drew from the seed's stream, seeded a generator itself, or drew from over 2³² outcomes. */
export type SeedUse = 'drew' | 'own-seed' | 'wide-draw';

export type WrittenFile = { text: string } | { problem: 'missing' | 'special' | 'too-large' };

export interface TypedLine extends Input {
  /** Whether the program was seen to wait for this line. If not, `at` proves nothing. */
  seen: boolean;
}

/** A dialogue under way. */
export interface SoFar {
  readonly output: string;
  readonly inputs: readonly TypedLine[];
  /** The output since the last typed line. */
  readonly recent: string;
}

/** Plays the user. */
export interface Typist {
  /** Every line at once, for the `pipe` feed. */
  allLines(): string[];
  /** How much has arrived of the output that is due. `complete` only if a line follows it. */
  progress(soFar: SoFar): 'complete' | 'partial' | 'unknown';
  /** The next line, or undefined at the end of the input. */
  next(soFar: SoFar): string | undefined | Promise<string | undefined>;
}
