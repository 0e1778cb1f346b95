import type { Case } from '../check/cases';
import { groupByMistake } from '../report/mistakes';
import { tellMistake } from '../report/pretty';
import type { FailedCase } from '../report/report';
import { visible } from '../support/visible';
import { count } from '../support/words';
import { isVisible, labelOf, missesOf, scoreOf, totalPoints, type Grade } from './grade';

/** What one student is told. It is the same whatever happened in the hidden cases. */
export function feedbackFor(
  cases: readonly Case[],
  { student, outcomes, problem, notes }: Grade,
): string {
  const opening = [`Feedback for ${labelOf(student)}`, ...notes].map(visible);
  if (!outcomes)
    return [...opening, '', visible(`Your submission could not be graded. ${problem}`), ''].join(
      '\n',
    );

  const shown = cases.filter(isVisible);
  const hidden = cases.length - shown.length;
  const score = scoreOf(
    shown,
    outcomes.filter((_, index) => isVisible(cases[index] as Case)),
  );
  const misses = missesOf(cases, outcomes);
  // A failed build says nothing about any case.
  const told =
    misses[0]?.cause === 'build'
      ? misses.slice(0, 1)
      : misses.filter(({ testCase }) => isVisible(testCase));
  const failures = told.map(({ testCase: { golden }, ...miss }): FailedCase => {
    // The golden's line would mean nothing to someone who does not have the file.
    return {
      ...miss,
      line: undefined,
      name: golden.name,
      file: golden.name,
      status: 'failed',
      seconds: 0,
    };
  });
  return [
    ...opening,
    '',
    `Score${hidden > 0 ? ' on the visible cases' : ''}: ${score} of ${totalPoints(shown)}`,
    ...(hidden > 0
      ? [`Your grade also counts ${count(hidden, 'hidden case')}, not shown here.`]
      : []),
    '',
    ...groupByMistake(failures).flatMap((group) => [...tellMistake(group), '']),
    ...cases.flatMap((testCase, index) =>
      isVisible(testCase)
        ? [`${outcomes[index] ? 'failed' : 'passed'}  ${visible(testCase.golden.name)}`]
        : [],
    ),
    '',
  ].join('\n');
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
