import { isVisible, type Case } from '../../check/cases';
import { PLAIN } from '../../report/explain';
import { json } from '../../report/json';
import { caseText, listMistakes } from '../../report/list-mistakes';
import { visible } from '../../support/visible';
import { toldOf } from '../feedback';
import { earned, pointsOf, scoreOf } from '../grade';
import type { GradedSolution } from '../grade-solution';

/** Gradescope's results.json. A case with no result yet scores nothing. */
export function resultsJson(
  cases: readonly Case[],
  graded: GradedSolution | undefined,
  notes: readonly string[],
  seconds: number,
): string {
  const marks = graded?.marks ?? [];
  const mistakes = listMistakes(toldOf(cases, graded), PLAIN, true).map((lines) =>
    lines.join('\n'),
  );
  return json({
    score: scoreOf(cases, marks),
    execution_time: Math.round(seconds),
    output: [...notes.map(visible), ...mistakes].join('\n\n'),
    output_format: 'text',
    stdout_visibility: 'hidden',
    tests: cases.map((testCase, index) => {
      const {
        golden: { name },
        settings,
      } = testCase;
      const [miss, detail] = [marks[index], graded?.details[index]];
      const instructorHint = isVisible(testCase) ? settings.hint : undefined;
      const told = detail ? caseText({ ...detail, name, instructorHint }).join('\n') : '';
      return {
        name: visible(name.replace(/^suite\//, '')),
        score: earned(testCase, miss),
        max_score: pointsOf(testCase),
        status: miss === null ? 'passed' : 'failed',
        output: miss === undefined ? 'This case was not run.' : told,
        output_format: 'text',
        visibility: settings.visibility ?? 'visible',
      };
    }),
  });
}
