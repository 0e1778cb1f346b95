import type { Case } from '../judge/case';
import { isVisible } from '../judge/golden';
import { PLAIN } from '../judge/report/show-mistake';
import { listMistakes } from '../judge/report/list-mistakes';
import type { Failed } from '../judge/report/mistakes';
import { visible, visibleLines } from '../support/visible';
import { count } from '../support/words';
import { earned, pointsOf, scoreOf, totalPoints, type Grade } from './grade';
import type { GradedSolution } from './grade-solution';
import { labelOf } from './lms/submission';

/** What one student is told. It is the same whatever happened in the hidden cases. */
export function feedbackFor(
  cases: readonly Case[],
  grade: Grade,
  graded: GradedSolution | undefined,
): string {
  const { student, marks, problem, notes, isGoldensFault, override } = grade;
  const isOverridden = override?.score !== undefined;
  const opening = [
    ...[`Feedback for ${labelOf(student)}`, ...notes].map(visible),
    '',
    ...(isOverridden
      ? [`Score: ${override.score} of ${totalPoints(cases)}, set by your instructor.`]
      : []),
    ...(override?.comment ? visibleLines(`Your instructor's comment: ${override.comment}`) : []),
  ];
  if (!marks) {
    const why = isGoldensFault ? 'A test case needs mending first.' : problem;
    const what = isOverridden ? 'could not be tested' : 'could not be graded';
    return [...opening, visible(`Your submission ${what}. ${why}`), ''].join('\n');
  }

  const shown = cases.filter(isVisible);
  const shownMarks = marks.filter((_, index) => isVisible(cases[index] as Case));
  const hidden = cases.length - shown.length;
  const verdicts = shown.map((testCase, index) => {
    const share = shownMarks[index] && earned(testCase, shownMarks[index]);
    const credit = share ? ` (credited with ${share} of ${pointsOf(testCase)})` : '';
    return `${shownMarks[index] ? 'failed' : 'passed'}  ${visible(testCase.golden.name)}${credit}`;
  });
  const score = [
    `Score${hidden > 0 ? ' on the visible cases' : ''}: ${scoreOf(shown, shownMarks)} of ${totalPoints(shown)}`,
    ...(hidden > 0
      ? [`Your grade also counts ${count(hidden, 'hidden case')}, not shown here.`]
      : []),
  ];
  return [
    ...opening,
    ...(isOverridden ? [] : score),
    '',
    ...listMistakes(toldOf(cases, graded), PLAIN, true).flatMap((paragraph) => [...paragraph, '']),
    ...verdicts,
    '',
  ].join('\n');
}

/** The failures that a student may see: the visible ones, and a failed build of their own files. */
export function toldOf(cases: readonly Case[], graded: GradedSolution | undefined): Failed[] {
  return cases.flatMap((testCase, index) => {
    const detail = graded?.details[index];
    if (!detail) return [];
    const { golden, settings } = testCase;
    if (isVisible(testCase)) return { ...detail, name: golden.name, instructorHint: settings.hint };
    const isBuildToTell =
      detail.mistakes[0]?.cause === 'build' &&
      detail.mistakes[0].detail &&
      golden.attached.provide.length === 0;
    return isBuildToTell ? { ...detail, name: 'a hidden case' } : [];
  });
}

/** A safe file name for each student, distinct even where letter case is ignored. */
export function feedbackFileNames(grades: readonly Grade[]): string[] {
  const taken = new Set<string>();
  return grades.map(({ student }) => {
    const stem =
      labelOf(student)
        .replace(/[^\p{L}\p{M}\p{N}-]+/gu, '_')
        .replace(/^[_-]+|_$/g, '')
        .slice(0, 60) || 'student';
    let name = stem;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}`;
    taken.add(name.toLowerCase());
    return `${name}.txt`;
  });
}
