import type { Run } from '../../run/run';
import { count } from '../../support/words';
import type { Limits } from '../../suite/settings';
import { ranOutOfMemory } from './crash';
import type { Diagnosis } from '../failure';

export function limitCause(run: Run, limits: Limits): Diagnosis | undefined {
  if (run.limit === 'timeout') {
    const hint = `Your program did not finish in time (the limit is ${limits.timeout} s). Look for a loop whose condition never changes, or for long pauses.`;
    return { cause: 'timeout', hint };
  }
  if (run.limit === 'stalled-again') {
    const hint =
      'Your program stalled where it had run out of time in other cases, so it was stopped early. Fix those first.';
    return { cause: 'timeout', hint };
  }
  if (run.limit === 'output-limit') {
    const hint = `Your program printed over ${limits.outputLimit} MiB too much and was stopped. Look for a loop that prints without end, perhaps because a read keeps failing.`;
    return { cause: 'output-limit', hint };
  }
  if (run.limit === 'memory-limit' || (run.exitCode !== 0 && ranOutOfMemory(run))) {
    const hint = `Your program needed more than ${limits.memoryLimit} MiB of memory. Look for a loop that keeps adding to a list or a string.`;
    return { cause: 'memory-limit', hint };
  }
  return undefined;
}

export const WANTS_MORE_INPUT: Diagnosis = {
  cause: 'wants-more-input',
  hint: 'Your program waits for more input here, but everything has been typed. Does it read once too often, or miss the answer that should end it?',
};

export function unreadInput(lines: readonly string[], { output }: Run): Diagnosis {
  const first = JSON.stringify(lines[0]?.slice(0, 60));
  const advice =
    output === ''
      ? 'It printed nothing at all: is your main function ever called?'
      : 'Does a loop end too early, or is a read missing?';
  return {
    cause: 'unread-input',
    hint: `Your program ended without reading ${count(lines.length, 'line')} of input, starting with ${first}. ${advice}`,
  };
}

export function wrongExitCode(expected: number, run: Run): Diagnosis {
  return {
    cause: 'exit-code',
    hint: `The output is right, but your program exits with code ${run.exitCode} instead of ${expected}. Check what main returns, and any call of exit.`,
  };
}
