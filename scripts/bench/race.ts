import { deepStrictEqual } from 'node:assert';
import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { ordinaryEnvironment } from '../../core/run/environment';

const ON_TWO_CORES = availableParallelism() > 2 ? ['taskset', '--cpu-list', '0,1'] : [];

export interface Side {
  words: string[];
  input?: string;
  /** Reads the verdicts from what the command did. It runs off the clock. */
  verdicts(stdout: string): unknown;
  expected: unknown;
  /** How many times this work the row stands for. */
  scale?: number;
}

export interface Race {
  ours: Side;
  baseline: Side;
  rounds: number;
}

/** The median seconds of each side. They take turns, so that a busy moment hits both. */
export function race({ ours, baseline, rounds }: Race): { ours: number; baseline: number } {
  const times = Array.from({ length: rounds }, () => [secondsOf(ours), secondsOf(baseline)]);
  const median = (side: number): number =>
    times.map((round) => round[side] ?? NaN).sort((a, b) => a - b)[rounds >> 1] ?? NaN;
  return { ours: median(0), baseline: median(1) };
}

function secondsOf({ words, input = '', verdicts, expected, scale = 1 }: Side): number {
  const [file = '', ...args] = [...ON_TWO_CORES, ...words];
  const startedAt = performance.now();
  // Both sides get the same few variables: some others slow every start of Node.
  const options = { input, env: ordinaryEnvironment(), maxBuffer: Infinity };
  const { status, stdout, stderr } = spawnSync(file, args, options);
  const seconds = (performance.now() - startedAt) / 1000;
  if (status !== 0) throw new Error(`${words.join(' ')} exited with ${status}:\n${stderr}`);
  deepStrictEqual(verdicts(String(stdout)), expected);
  return seconds * scale;
}
