import { deepStrictEqual } from 'node:assert';
import { closeSync, openSync } from 'node:fs';
import { availableParallelism, devNull } from 'node:os';
import { timed } from './workspace';

const ON_TWO_CORES = availableParallelism() > 2 ? ['taskset', '--cpu-list', '0,1'] : [];

export interface Side {
  words: string[];
  /** The file that is its stdin. */
  input?: string;
  /** Runs off the clock, before each round. */
  before?(): void;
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
  const times = Array.from({ length: rounds }, () => [secondsOf(baseline), secondsOf(ours)]);
  const median = (side: number): number =>
    times.map((round) => round[side] ?? NaN).sort((a, b) => a - b)[rounds >> 1] ?? NaN;
  return { baseline: median(0), ours: median(1) };
}

function secondsOf({
  words,
  before,
  input = devNull,
  verdicts,
  expected,
  scale = 1,
}: Side): number {
  before?.();
  const stdin = openSync(input, 'r');
  const { status, stdout, stderr, seconds } = timed([...ON_TWO_CORES, ...words], stdin);
  closeSync(stdin);
  if (status !== 0) throw new Error(`${words.join(' ')} exited with ${status}:\n${stderr}`);
  deepStrictEqual(verdicts(stdout), expected);
  return seconds * scale;
}
