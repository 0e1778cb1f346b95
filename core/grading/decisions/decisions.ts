import { join } from 'node:path';
import type { Case } from '../../judge/case';
import { digest } from '../cache/digest';
import { totalPoints, type Grade } from '../grade';
import type { GradedSolution } from '../grade-solution';
import { decidedMarks, decidedMistake } from './doubts';
import { readOverrides, withOverrides, type OverrideRow } from './overrides';
import { readReview, type Review } from './review';

/** What the instructor has written in a results folder. */
export interface Decisions {
  review: Review;
  overrides: OverrideRow[];
  /** Changes when they do. */
  key: string;
}

export function readDecisions(out: string): Decisions {
  const review = readReview(join(out, 'review.csv'));
  const overrides = readOverrides(join(out, 'overrides.csv'));
  const given = overrides.map(({ student, score, comment }) => [student, score, comment]);
  return {
    review,
    overrides,
    key: digest([JSON.stringify([Object.entries(review.credits).sort(), given])]),
  };
}

export function decidedGrades(
  cases: readonly Case[],
  grades: readonly Grade[],
  { review, overrides }: Decisions,
): { grades: Grade[]; warnings: string[] } {
  const reviewed = grades.map((grade) => ({
    ...grade,
    marks: grade.marks && decidedMarks(grade.marks, review.credits),
  }));
  return withOverrides(reviewed, overrides, totalPoints(cases));
}

/** So that feedback does not call a mistake wording when the instructor has found its answer wrong. */
export function decidedSolution(
  cases: readonly Case[],
  graded: GradedSolution,
  { review }: Decisions,
): GradedSolution {
  const details = cases.map((_, index) => {
    const detail = graded.details[index];
    const mistakes = detail?.mistakes.map((each) => decidedMistake(each, review.credits));
    return detail && mistakes ? { ...detail, mistakes } : null;
  });
  return { ...graded, details };
}
