import type { Exit, SeedUse } from '../../judge/run';

export interface Listener {
  stdout(bytes: Buffer): void;
  stderr(bytes: Buffer): void;
  /** The program may have begun to wait. */
  changed(): void;
  /** It has drawn from the stream of its seed, or left that stream. */
  drew?(use: SeedUse): void;
  /** Called after the last output. */
  ended(ending: Exit): void;
}

/**
 * - `waiting`: nothing will happen until a line is typed.
 * - `reading`: a thread waits for input, but another may still print.
 * - `listening`: it would take a line, but a timer may make it print first.
 * - `silent`: it has not said that it waits, which it would for any usual way of reading.
 * - `unclear`: waiting cannot be seen.
 */
export type Activity = 'busy' | 'waiting' | 'reading' | 'listening' | 'silent' | 'unclear';

/** What a process and its descendants use. */
export interface Usage {
  cpuSeconds: number;
  memoryBytes: number;
  /** Whether any of them is on a core, or queues for one. */
  isRunnable: boolean;
}

export interface Running {
  /** Whether it calls `changed` as it begins to wait, so that it need seldom be looked at. */
  readonly tellsWhenWaiting?: boolean;
  type(text: string): void;
  closeInput(): void;
  /** Output that was written before the look is delivered before it returns. */
  look(): Activity;
  /** Typed bytes that the program has not taken, as far as can be known. */
  unreadBytes(): number;
  /** Undefined where the system does not tell. */
  usage(): Usage | undefined;
  /** Kills the program if it still runs, and frees all that it held. */
  finish(): Promise<void>;
}
