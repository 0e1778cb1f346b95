import type { Case } from '../check/cases';
import type { Failure } from '../judge/failure';
import { groupBy } from '../support/group-by';
import type { Switch } from '../suite/settings';
import type { Student, Submission } from './lms/submission';

export interface Miss extends Failure {
  /** The tolerances that would each have let the case pass. */
  forgivenBy: Switch[];
}

/** By case: null for a pass. */
export type Outcomes = (Miss | null)[];

export interface Grade extends Pick<Submission, 'late' | 'notes'> {
  student: Student;
  /** Absent if it could not be graded, and then `problem` says why. */
  outcomes?: Outcomes | undefined;
  problem?: string | undefined;
}

export function pointsOf({ golden, settings }: Case): number {
  return golden.meta.points ?? settings.points ?? 1;
}

export function visibilityOf({ golden, settings }: Case): string {
  return golden.meta.visibility ?? settings.visibility ?? 'visible';
}

export function isVisible(testCase: Case): boolean {
  return visibilityOf(testCase) === 'visible';
}

export function totalPoints(cases: readonly Case[]): number {
  // So that 0.1 and 0.2 make 0.3.
  return Number(cases.reduce((sum, testCase) => sum + pointsOf(testCase), 0).toFixed(6));
}

export function scoreOf(cases: readonly Case[], outcomes: Outcomes): number {
  return totalPoints(cases.filter((_, index) => outcomes[index] === null));
}

/** The scores of those who could be graded. */
export function scoresOf(cases: readonly Case[], grades: readonly Grade[]): number[] {
  return grades.flatMap(({ outcomes }) => (outcomes ? scoreOf(cases, outcomes) : []));
}

/** Each miss, with its case. */
export function missesOf(
  cases: readonly Case[],
  outcomes: Outcomes = [],
): (Miss & { testCase: Case; index: number })[] {
  return cases.flatMap((testCase, index) => {
    const miss = outcomes[index];
    return miss ? [{ ...miss, testCase, index }] : [];
  });
}

/** The cause that cost the most points. */
export function mainCause(cases: readonly Case[], outcomes: Outcomes): string | undefined {
  const costs = [...groupBy(missesOf(cases, outcomes), ({ cause }) => cause)].map(
    ([cause, misses]) => ({
      cause,
      points: totalPoints(misses.map(({ testCase }) => testCase)),
    }),
  );
  return costs.sort((a, b) => b.points - a.points)[0]?.cause;
}

export function labelOf({ name, id }: Student): string {
  return id && !name.endsWith(id) ? `${name} (${id})` : name;
}
