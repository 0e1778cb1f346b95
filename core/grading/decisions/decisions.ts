import { join } from 'node:path';
import { digest } from '../cache/digest';
import type { Grade, KeptMistake } from '../grade';
import type { Results } from '../results';
import { emptyTable } from '../table';
import { decidedMarks, doubtsOf } from './doubts';
import { traceOldRows } from './old-rows';
import { readOverrides, withOverrides, type OverrideMaxima, type OverrideRow } from './overrides';
import { readReview, type Review, type TypedReview } from './review';

/** What the instructor has written in a results folder. */
export interface Decisions {
  review: TypedReview;
  /** Their scores are in today's points. */
  overrides: OverrideRow[];
  overrideMaxima: OverrideMaxima;
  warnings: string[];
  /** Changes when they do. */
  key: string;
}

type GradedOnly = Pick<Results, 'cases' | 'grades' | 'gradedOf'>;
type Decided = Pick<Results, 'grades' | 'gradedOf' | 'doubts' | 'credits' | 'warnings'>;

export function readDecisions(out: string, maxScore: number, maxima: OverrideMaxima): Decisions {
  const review = readReview(join(out, 'review.csv'));
  const { rows, ...rest } = readOverrides(join(out, 'overrides.csv'), maxScore, maxima);
  return { ...rest, review, overrides: rows, key: keyOf(review, rows) };
}

export function noDecisions(): Decisions {
  const review = { table: emptyTable(), credits: {} };
  return { review, overrides: [], overrideMaxima: {}, warnings: [], key: keyOf(review, []) };
}

function keyOf({ credits }: TypedReview, overrides: readonly OverrideRow[]): string {
  const given = overrides.map(({ student, score, comment }) => [student, score, comment]);
  return digest([JSON.stringify([Object.entries(credits).sort(), given])]);
}

/** The class as the instructor's word leaves it. */
export function applyDecisions(
  graded: GradedOnly,
  decisions: Decisions,
): Decided & { review: Review } {
  const traced = traceOldRows(decisions.review, graded);
  const credits = { ...traced.credits, ...decisions.review.credits };

  /** So that feedback does not call a mistake wording when the instructor has found its answer wrong. */
  const gradedOf: Results['gradedOf'] = (grade) => {
    const saved = graded.gradedOf(grade);
    const details = saved?.details.map((detail, index) => {
      const mistakes = detail?.mistakes.map((mistake): KeptMistake => {
        const forAll = mistake.doubtful ? credits[mistake.id] : undefined;
        const credit = forAll ?? traced.creditFor(grade, index, mistake);
        if (credit === undefined) return mistake;
        return { ...mistake, kind: credit ? 'presentation' : 'answer' };
      });
      return detail && mistakes ? { ...detail, mistakes } : null;
    });
    return saved && details && { ...saved, details };
  };

  const reviewed = graded.grades.map((grade): Grade => {
    const details = traced.reaches(grade) ? gradedOf(grade)?.details : undefined;
    return { ...grade, marks: grade.marks && decidedMarks(grade.marks, credits, details) };
  });
  const { grades, warnings } = withOverrides(reviewed, decisions.overrides);
  return {
    grades,
    gradedOf,
    doubts: doubtsOf(graded.cases, grades),
    credits,
    warnings: [...decisions.warnings, ...traced.warnings, ...warnings],
    review: { table: decisions.review.table, heirs: traced.heirs },
  };
}
