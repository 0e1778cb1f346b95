import { STOPPED_EARLY } from '../explain/ending';
import type { Mistake } from '../explain/mistake';
import { groupBy } from '../../support/group-by';
import type { FailedCase } from './report';

/** All that a report needs of a failed case. Without `file`, the golden's line is not given. */
export type Failed = Pick<
  FailedCase,
  'name' | 'cause' | 'hint' | 'mistakes' | 'instructorHint' | 'rerun'
> & { file?: string };

/** One mistake, and the cases that it costs. It is shown as it is in the first. */
export interface Shared<T extends Failed = Failed> {
  mistake: Mistake;
  cases: [T, ...T[]];
}

const ORDER = { run: 0, answer: 2, doubtful: 3, presentation: 4 };

/** The heading that a mistake stands under. A guess is never shown as a fact. */
export function standingOf({ kind, doubtful }: Mistake): keyof typeof ORDER {
  return doubtful ? 'doubtful' : kind;
}

/** Each distinct mistake once: those of the run, wrong answers, doubts, then wording, the costliest first. */
export function distinctMistakes<T extends Failed>(failures: readonly T[]): Shared<T>[] {
  const all = failures.flatMap((failure) =>
    mistakesOf(failure).map((mistake) => ({ mistake, failure })),
  );
  const order = (mistake: Mistake): number =>
    mistake.signature === STOPPED_EARLY ? 1 : ORDER[standingOf(mistake)];
  return [...groupBy(all, ({ mistake }) => `${mistake.kind} ${mistake.signature}`).values()]
    .flatMap(splitByReason)
    .map((same): Shared<T> => ({
      mistake: same[0].mistake,
      cases: same.map(({ failure }) => failure) as [T, ...T[]],
    }))
    .sort(
      ({ mistake: a, cases: few }, { mistake: b, cases: many }) =>
        order(a) - order(b) || (standingOf(a) === 'presentation' ? 0 : many.length - few.length),
    );
}

/** A reason that one case shows leads its group, and two different reasons are two mistakes. */
function splitByReason<T extends { mistake: Mistake }>(same: readonly T[]): [T, ...T[]][] {
  const reasonsFirst = same.toSorted(
    (a, b) => Number(!a.mistake.reason) - Number(!b.mistake.reason),
  );
  const first = reasonsFirst[0]?.mistake.reason;
  return [...groupBy(reasonsFirst, ({ mistake }) => mistake.reason ?? first).values()];
}

/** A report saved by the first release has only the one mistake of each case. */
function mistakesOf(failure: Failed): Mistake[] {
  return failure.mistakes ?? [{ ...failure, kind: 'answer', signature: failure.hint }];
}

/** What to call a mistake. */
export function titleOf(mistake: Mistake): string {
  const { kind, cause, written, doubtful, suspectsGolden, reason } = mistake;
  if (reason === 'question order') return 'Questions in another order';
  if (suspectsGolden) return 'A doubtful golden';
  if (doubtful) return 'Different output';
  if (kind === 'presentation') return 'Wording';
  if (kind === 'answer')
    return written ? `Wrong ${written}` : cause === 'number' ? 'Wrong answer' : 'Wrong output';
  const titles: Partial<Record<Mistake['cause'], string>> = {
    forbidden: 'A forbidden name',
    build: 'No program to run',
    crash: 'A crash',
    timeout: 'Out of time',
    'output-limit': 'Too much output',
    'memory-limit': 'Out of memory',
    'exit-code': 'Wrong exit code',
    'unread-input': 'Input left unread',
    'wants-more-input': 'Waiting for more input',
  };
  return titles[cause] ?? 'Input read wrongly';
}
