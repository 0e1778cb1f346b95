import type { Case } from '../../judge/case';
import { isVisible } from '../../judge/golden';
import { suiteParts } from '../../check/parts';
import { PLAIN } from '../../judge/report/show-mistake';
import { json } from '../../judge/report/json';
import { caseText, listMistakes } from '../../judge/report/list-mistakes';
import { visible } from '../../support/visible';
import { toldOf } from '../../grading/feedback';
import { earned, pointsOf, scoreOf } from '../../grading/grade';
import type { GradedSolution } from '../../grading/grade-solution';

/** Gradescope's results.json. A case with no result yet scores nothing. */
export function resultsJson(
  cases: readonly Case[],
  graded: GradedSolution | undefined,
  notes: readonly string[],
  seconds: number,
): string {
  const marks = graded?.marks ?? [];
  // One program could save a hidden input, for the compiler's complaint about another to quote.
  const isAlone = suiteParts(cases).length === 1;
  const details =
    graded?.details.map((detail, index) =>
      isAlone || isVisible(cases[index] as Case) ? detail : null,
    ) ?? [];
  const told = toldOf(cases, graded && { ...graded, details });
  const mistakes = listMistakes(told, PLAIN, true).map((lines) => lines.join('\n'));
  return json({
    score: scoreOf(cases, marks),
    execution_time: Math.round(seconds),
    output: [...notes.map(visible), ...mistakes].join('\n\n'),
    output_format: 'text',
    stdout_visibility: 'hidden',
    tests: cases.map((testCase, index) => {
      const { name } = testCase.golden;
      const miss = marks[index];
      const detail = graded?.details[index];
      const instructorHint = isVisible(testCase) ? testCase.settings.hint : undefined;
      const text = detail ? caseText({ ...detail, name, instructorHint }).join('\n') : '';
      return {
        name: visible(name.replace(/^suite\//, '')),
        score: earned(testCase, miss),
        max_score: pointsOf(testCase),
        status: miss === null ? 'passed' : 'failed',
        output: miss === undefined ? 'This case was not run.' : text,
        output_format: 'text',
        visibility: testCase.settings.visibility ?? 'visible',
      };
    }),
  });
}
