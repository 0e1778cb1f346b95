import { groupBy } from '../support/group-by';
import { count, someOf } from '../support/words';
import type { Review } from './decisions/review';
import { passRate, scoresOf, totalPoints, type Grade } from './grade';
import { labelOf } from './lms/submission';
import type { Results } from './results';

/** What the terminal says of a graded class. */
export function summaryOf(results: Results, review: Review, reviewFile: string): string[] {
  const { cases, grades, ignored, versions } = results;
  const scores = scoresOf(cases, grades);
  const full = scores.filter((score) => score >= totalPoints(cases)).length;
  const overridden = grades.filter(({ override }) => override?.score !== undefined);
  const ungraded = grades.filter((grade) => grade.problem && !overridden.includes(grade));
  const notes = grades.flatMap((grade) =>
    [...grade.notes, ...(grade.remarks ?? [])].map((note) => ({ ...grade, note })),
  );
  const suspects = cases.flatMap(({ golden }, index) => {
    const { passed, ran, isSuspect } = passRate(grades, index);
    return isSuspect ? `${golden.label} (${passed} of ${ran})` : [];
  });
  return [
    ...ignored.map((note) => `Ignored ${note}`),
    ...[...groupBy(notes, ({ note }) => note)].map(
      ([note, whom]) => `Note on ${someStudents(whom)}: ${note}`,
    ),
    ...[...groupBy(ungraded, ({ problem }) => problem)].map(
      ([problem, whom]) => `Not graded: ${someStudents(whom)}. ${problem}`,
    ),
    `Graded ${scores.length} of ${count(grades.length, 'student')} on ${count(cases.length, 'case')}: ${full} with full marks.`,
    versions[0] && `Used ${versions.join(', ')}.`,
    overridden[0] && `overrides.csv sets the score of ${someStudents(overridden)}.`,
    suspects[0] &&
      `Almost nobody passes ${someOf(suspects, 10)}. Check the golden against the handout.`,
    ...results.advice,
    ...reviewState(results, review, reviewFile),
  ].filter((line) => line !== undefined);
}

function someStudents(grades: readonly Grade[]): string {
  return someOf(
    grades.map(({ student }) => labelOf(student)),
    10,
  );
}

function reviewState(
  { doubts, credits }: Results,
  { table, heirs }: Review,
  file: string,
): (string | undefined)[] {
  const undecided = doubts.filter(({ id }) => credits[id] === undefined).length;
  const listed = new Set(doubts.map(({ id }) => id));
  const unused = table.rows.filter(
    (row) => row.cell('credit') && !listed.has(row.cell('mistake')) && !heirs.has(row),
  );
  const advice = ` Write yes or no in the credit column of ${file}, and grade again.`;
  return [
    doubts[0] &&
      `${count(doubts.length, 'doubtful mistake')}: ${undecided} undecided.${undecided > 0 ? advice : ''}`,
    unused[0] && `${file} keeps ${count(unused.length, 'decision')} that can change no score now.`,
  ];
}
