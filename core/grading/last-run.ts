import type { Case } from '../judge/case';
import { UsageError } from '../support/usage-error';
import { scoreOf, type Grade } from './grade';

/** What a results folder remembers of its last finished run. Version 0.2 saved only the first two fields. */
export interface LastRun {
  suite: string;
  /** As they were before any decision. */
  grades: Grade[];
  /** By grade: its score after the decisions. */
  scores?: (number | null)[];
  /** A digest of the decisions. */
  decided?: string;
  /** The downloads that the grades came from. */
  sources?: string[];
  /** By name: a digest of each file of scores, to see whether someone has edited it. */
  written?: Record<string, string>;
}

/** The grades that --add builds on, each with the score that it was last given. */
export function gradesToAddTo(
  last: LastRun | undefined,
  { cases, suite, out }: { cases: readonly Case[]; suite: string; out: string },
  warn: (message: string) => void,
): Grade[] {
  // Version 0.2 took its own built files into the suite's digest, so no later one can make that again.
  const fits = last?.scores
    ? last.suite === suite
    : last?.grades.every(({ marks = cases }) => marks.length === cases.length);
  if (!last || !fits) {
    const all = last?.sources ? ` (so far: ${last.sources.join(', ')})` : '';
    throw new UsageError(
      `${out} holds no results of this suite with these flags, so there is nothing to --add to. Give the flags of the first run, or leave out --add and name every download${all}.`,
    );
  }
  const grades = last.grades.map((grade, row) => ({
    ...grade,
    suite: last.scores ? grade.suite : last.suite,
    lastScore:
      (last.scores ? last.scores[row] : grade.marks && scoreOf(cases, grade.marks)) ?? null,
  }));
  if (grades.some((grade) => grade.suite !== suite)) {
    warn(
      `An earlier version of goldenrun gave some of the grades in ${out}. They stand, even if the suite or the flags have changed, and review.csv does not reach them. To renew them, name every download, without --add.`,
    );
  }
  return grades;
}
