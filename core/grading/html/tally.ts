import type { Case } from '../../judge/case';
import type { Mistake } from '../../judge/explain/mistake';
import { groupBy } from '../../support/group-by';
import { mistakeId } from '../decisions/doubts';
import { earned, pointsOf, sum, type Miss } from '../grade';
import type { Results } from '../results';

/** One mistake, and who made it. */
export interface ClassMistake {
  /** As the first of them made it, in each place where it shows. */
  examples: [Mistake, ...Mistake[]];
  /** Each student's row, with the cases that it shows in. */
  students: Map<number, number[]>;
  /** What those cases lost. A case with two mistakes counts for both. */
  points: number;
}

type Made = { mistake: Mistake; index: number };

/** The costliest first. It reads each submission's details once. */
export function tallyOf({ cases, grades, gradedOf }: Results): ClassMistake[] {
  const found = new Map<string, ClassMistake>();
  for (const [row, grade] of grades.entries()) {
    const details = grade.marks?.some(Boolean) ? gradedOf(grade)?.details : undefined;
    const all = (details ?? []).flatMap((detail, index) =>
      (detail?.mistakes ?? []).map((mistake): Made => ({ mistake, index })),
    );
    for (const [id, own] of groupBy(all, ({ mistake, index }) =>
      mistakeId(cases[index] as Case, mistake),
    )) {
      const [{ mistake }] = own;
      // The same crash is on another line in each program.
      const key = [
        mistake.kind === 'run' ? mistake.cause : id,
        mistake.kind,
        symptomsOf(own),
      ].join();
      const shared = found.get(key) ?? { examples: [mistake], students: new Map(), points: 0 };
      const indexes = [...new Set(own.map(({ index }) => index))];
      const costs = indexes.map((index) =>
        pointsLostTo(mistake, cases[index] as Case, grade.marks?.[index]),
      );
      shared.students.set(row, indexes);
      found.set(key, { ...shared, points: sum([shared.points, ...costs]) });
    }
  }
  return merged([...found.values()]).sort(
    (a, b) => b.points - a.points || b.students.size - a.students.size,
  );
}

/** The compiler's or the runtime's own words for what went wrong. */
export function errorIn({ detail }: Mistake): string | undefined {
  return /\b(error|\w*(Error|Exception))(: | in thread ).*/.exec(detail ?? '')?.[0];
}

/** A wrong answer's signature names only its place. Two programs share the bug if they also print the same there, in the same cases. */
function symptomsOf(own: readonly Made[]): string {
  return JSON.stringify(
    own.flatMap(({ mistake, index }) => {
      if (mistake.kind === 'presentation' || mistake.doubtful) return [];
      const { kind, cause, parts, whole, got } = mistake;
      if (kind === 'run') return [index, errorIn(mistake)?.replace(/\d+/g, '')];
      // Across from a missing line stands the next one, which may have a mistake of its own.
      return [index, parts?.got ?? whole?.got ?? (cause !== 'missing-output' && got?.text)];
    }),
  );
}

/** At half credit, a misspelling costs half of its case, even if a wrong answer has cost the rest. */
function pointsLostTo({ kind }: Mistake, testCase: Case, miss: Miss | null | undefined): number {
  const alone = miss && { ...miss, isOnlyPresentation: kind === 'presentation' };
  return pointsOf(testCase) - earned(testCase, alone);
}

/** One bug often spoils several lines: wrong answers that always come together are one row. */
function merged(mistakes: readonly ClassMistake[]): ClassMistake[] {
  const together = groupBy(mistakes, (each) => {
    const [{ kind, doubtful }] = each.examples;
    return kind === 'answer' && !doubtful ? JSON.stringify([...each.students]) : each;
  });
  return [...together.values()].map(([first, ...rest]) => ({
    ...first,
    examples: [...first.examples, ...rest.flatMap(({ examples }) => examples)],
  }));
}
