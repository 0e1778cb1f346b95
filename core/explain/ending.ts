// Causes for how a run ends.
import { MOST_WRITTEN_BYTES } from '../process/working-folder';
import { sleepLimit } from '../run/limit-watch';
import type { Run } from '../run/run';
import type { CaseSettings, Limits } from '../suite/settings';
import { MIB } from '../support/text-file';
import { count } from '../support/words';
import type { Diagnosis } from './mistake';
import { quoted } from '../judge/causes/advice';
import { ranOutOfMemory } from './crash';

export const STOPPED_EARLY =
  'Your program stalled where it had run out of time in two other cases, so it was stopped early. Fix those first, or add --no-stop-early.';

export function limitCause(
  run: Run,
  { timeout, outputLimit, memoryLimit }: Limits,
): Diagnosis | undefined {
  const causes: Record<NonNullable<Run['limit']>, Diagnosis> = {
    timeout: {
      cause: 'timeout',
      hint: `Your program was still computing after ${timeout} s, the limit, and was stopped. On this input it either repeats without end or needs too long.`,
    },
    asleep: {
      cause: 'timeout',
      hint: `Your program did nothing for ${sleepLimit(timeout)} s, without asking for input, and was stopped.`,
    },
    'stopped-early': { cause: 'timeout', hint: STOPPED_EARLY },
    'output-limit': {
      cause: 'output-limit',
      hint: `Your program prints without end: it was stopped after ${outputLimit} MiB more than the sample has.`,
    },
    'disk-limit': {
      cause: 'output-limit',
      hint: `Your program wrote over ${MOST_WRITTEN_BYTES / MIB} MiB to files, which is the limit.`,
    },
    'memory-limit': {
      cause: 'memory-limit',
      hint: `Your program needed more than ${memoryLimit} MiB of memory, which is the limit.`,
    },
  };
  if (run.limit) return causes[run.limit];
  return run.exitCode !== 0 && ranOutOfMemory(run) ? causes['memory-limit'] : undefined;
}

export const WANTS_MORE_INPUT: Diagnosis = {
  cause: 'wants-more-input',
  hint: 'Your program waits for more input here, but everything has been typed.',
};

export const SHOULD_WAIT: Diagnosis = {
  cause: 'unread-input',
  hint: 'Your program ends here, but it should be waiting for another line.',
};

export function unreadInput(lines: readonly string[], { output }: Run): Diagnosis {
  return {
    cause: 'unread-input',
    hint: `Your program ended without reading ${count(lines.length, 'line')} of input, starting with ${quoted(lines[0] ?? '')}.${output === '' ? ' It printed nothing at all.' : ''}`,
  };
}

export function wrongExitCode({ exit = 0 }: CaseSettings, { exitCode }: Run): Diagnosis {
  const wanted = exit === 'nonzero' ? 'any other' : exit;
  return {
    cause: 'exit-code',
    hint: `Your program exits with code ${exitCode} instead of ${wanted}.`,
  };
}
