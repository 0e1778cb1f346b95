// What the page and its worker say to each other.
import type { Golden } from '../../../../judge/golden';
import type { Run, TypedLine } from '../../../../judge/run';
import type { CaseSettings } from '../../../../judge/transcript/settings';
import type { Files } from '../../../../support/files';
import type { PackedPython } from '../../packed-python';

export type WorkerRequest =
  | { kind: 'load'; python: PackedPython; streams: [seed: string, stream: string][] }
  | { kind: 'compile'; name: string; text: string }
  | RunRequest;

export interface RunRequest {
  kind: 'run';
  program: { files: Files; entry: string; cwd: string };
  golden: Golden;
  settings: CaseSettings;
  /** Set where a reference decides what is typed: its place among the page's. */
  reference: number | undefined;
  /** The milliseconds for which the program may stall after each prompt where it has hung before. */
  allowances: Map<string, number>;
}

/** The answer to each kind of request. That to `compile` is the compiler's complaint, or nothing. */
export interface Replies {
  load: undefined;
  compile: string;
  run: PlayedCase;
}

export type WorkerMessage =
  | { kind: 'reply'; reply: Replies[keyof Replies] }
  | { kind: 'error'; message: string }
  | { kind: 'progress'; progress: RunProgress };

/** What has happened since the last such message. It is all that is left of a worker that had to be ended. */
export interface RunProgress {
  output: string;
  inputs: TypedLine[];
  prompt: string;
}

export interface PlayedCase {
  run: Run;
  /** The line before the last one typed. */
  prompt: string;
  /** The most milliseconds that it took to answer a line. */
  slowestAnswer: number;
  /** What it asked for and a browser does not have. */
  want?: Want | undefined;
}

export type Want =
  | { need: 'process' | 'thread' | 'network' | 'asyncio' | 'stack' }
  | { need: 'module'; name: string };
