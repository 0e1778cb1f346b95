import type { Listener, Running } from './process/running';
import type { WorkingFolder } from './process/working-folder';
import type { Attachments } from '../judge/expected';
import type { CompilerWarning, Source, FailedBuild } from '../judge/source';

export type Built = BuiltProgram | FailedBuild;

/** A program that is ready to run. */
export interface BuiltProgram {
  start(launch: Launch, listener: Listener): Promise<Started>;
  readonly source: Source;
  /** The same program, built plainly and started anew for each case. Present only under a shortcut, such as a fork. */
  readonly withoutShortcut?: BuiltProgram | undefined;
  /** What the compiler would warn of. It costs a second build. */
  warnings?(): Promise<CompilerWarning[]>;
  /** Throws if the machine may be to blame for a run, which said this on stderr. */
  suspectMachine?(complaint: string): Promise<void>;
  /** Ends what was kept warm and removes what was built. */
  close?(): void;
}

export interface Launch extends Pick<Attachments, 'files' | 'writes'> {
  args: readonly string[];
  seed: string | undefined;
  /** Such as `de-DE`, for a runtime that has locales. */
  locale?: string | undefined;
  /** Added to its environment. Only a start without a shortcut heeds it. */
  env?: Readonly<Record<string, string>> | undefined;
  /** MiB. */
  memoryLimit: number;
  mergesStderr: boolean;
  /** Whether we need to know when it waits for input. */
  isWatched: boolean;
  /** Whether much output is due and nobody waits for it, so that it may be held back as for a file. */
  isBulk: boolean;
}

export interface Started extends Omit<Running, 'finish'> {
  /** `hasEnded` says that it had ended by itself when its folder was last looked at. */
  finish(hasEnded: boolean): Promise<void>;
  /** Absent where it has none of its own. */
  folder?: WorkingFolder;
  /** The path of our copy of the solution, which means nothing to its author. */
  copyPath?: string;
  /** MiB that the runtime needs beyond the program's own. */
  memoryOverhead?: number | undefined;
}
