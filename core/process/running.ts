import type { Ending } from '../run/run';

/** A program that is ready to run. */
export interface BuiltProgram {
  start(launch: Launch, listener: Listener): Promise<Running>;
  /** The text of each source file by name, where goldenrun built it. */
  readonly sources?: ReadonlyMap<string, string>;
  /** The folder of our copy of the sources, which means nothing to their author. */
  readonly builtIn?: string;
  /** Ends what was kept warm and removes what was built. */
  close?(): void;
}

export interface Launch {
  args: readonly string[];
  seed: string | undefined;
  /** MiB. */
  memoryLimit: number;
}

export interface Listener {
  stdout(bytes: Buffer): void;
  stderr(bytes: Buffer): void;
  /** The program may have begun to wait. */
  changed(): void;
  /** Called after the last output. */
  ended(ending: Ending): void;
}

/**
 * - `waiting`: nothing will happen until a line is typed.
 * - `reading`: a thread waits for input, but another may still print.
 * - `unclear`: waiting cannot be seen.
 */
export type Activity = 'busy' | 'waiting' | 'reading' | 'unclear';

export interface Running {
  /** Whether it calls `changed` on every wait, so that it need not be polled. */
  readonly tellsWhenWaiting?: boolean;
  type(text: string): void;
  closeInput(): void;
  /** Output that was written before the look is delivered before it returns. */
  look(): Activity;
  /** Typed bytes that the program has not taken, as far as can be known. */
  unreadBytes(): number;
  isOverMemory(): boolean;
  /** Kills the program if it still runs, and frees all that it held. */
  finish(): Promise<void>;
}
