// Words for how a run ends.
import { limitReached } from '../compare/crashed';
import type { AtEnding } from '../compare/finding';
import { MOST_WRITTEN_BYTES, sleepLimit } from '../limits';
import type { Run } from '../run';
import type { Limits } from '../transcript/settings';
import { MIB } from '../../support/sizes';
import { count } from '../../support/words';
import { withoutNewline } from '../transcript/transcript';
import { describeCrash } from './crash';
import type { Evidence } from './evidence';
import type { Diagnosis, Words } from './mistake';
import { quoted } from './quoted';

export const STOPPED_EARLY = 'limit stopped-early';
export const SHOULD_WAIT = 'Your program ends here, but it should be waiting for another line.';

const DOES_NOTHING =
  'Your program prints nothing at all, and reads nothing. Check that this is the right file, that it is saved, and that its code is called.';

const DIAGNOSES: Record<AtEnding['problem'], (evidence: Evidence) => Words> = {
  limit: ({ run, rules }) => ({
    ...(limitCause(run, rules) as Diagnosis),
    signature: `limit ${limitReached(run)}`,
  }),
  crash: ({ run, rules, source }) => describeCrash(run, rules, source),
  'exit-code': ({ rules: { exit = 0 }, run }) => ({
    cause: 'exit-code',
    hint: `Your program exits with code ${run.exitCode} instead of ${exit === 'nonzero' ? 'any other' : exit}.`,
  }),
  'wants-more-input': () => ({
    cause: 'wants-more-input',
    hint: 'Your program waits for more input here, but everything has been typed.',
  }),
  'unread-input': ({ expected, run }) => {
    const unread = expected.inputs.slice(run.inputs.length);
    const first = quoted(withoutNewline(unread[0]?.text ?? ''));
    const hint = `Your program ended without reading ${count(unread.length, 'line')} of input, starting with ${first}.`;
    const isIdle = run.output === '' && run.inputs.length === 0;
    return { cause: 'unread-input', hint: isIdle ? DOES_NOTHING : hint };
  },
  'should-wait': () => ({ cause: 'unread-input', hint: SHOULD_WAIT }),
  'needs-keyboard': ({ run }) => ({
    cause: run.exitCode === 0 ? 'unread-input' : 'crash',
    hint: 'Your program works at a keyboard, but not when all input arrives at once through a pipe.',
  }),
};

export function describeEnding({ problem }: AtEnding, evidence: Evidence): Words {
  return DIAGNOSES[problem](evidence);
}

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
    'stopped-early': {
      cause: 'timeout',
      hint: 'Your program stalled where it had run out of time in two other cases, so it was stopped early. Fix those first, or add --no-stop-early.',
    },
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
  const limit = limitReached(run);
  return limit && causes[limit];
}
