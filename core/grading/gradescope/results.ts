import type { Case } from '../../check/cases';
import { explain } from '../../report/explain';
import { json } from '../../report/json';
import { visible } from '../../support/visible';
import { pointsOf, scoreOf, visibilityOf, type Outcomes } from '../grade';

/** Gradescope's results.json. A case with no outcome yet scores nothing. */
export function resultsJson(
  cases: readonly Case[],
  outcomes: Outcomes,
  notes: readonly string[],
  seconds: number,
): string {
  const build = outcomes[0]?.cause === 'build' ? explain(outcomes[0]) : [];
  return json({
    score: scoreOf(cases, outcomes),
    execution_time: Math.round(seconds),
    output: [...notes.map(visible), ...build].join('\n'),
    output_format: 'text',
    stdout_visibility: 'hidden',
    tests: cases.map((testCase, index) => {
      const miss = outcomes[index];
      const told =
        miss?.cause === 'build'
          ? ['Your program does not compile: see above.']
          : miss && explain(miss);
      return {
        name: visible(testCase.golden.name.replace(/^suite\//, '')),
        score: miss === null ? pointsOf(testCase) : 0,
        max_score: pointsOf(testCase),
        status: miss === null ? 'passed' : 'failed',
        output: miss === undefined ? 'This case was not run.' : (told?.join('\n') ?? ''),
        output_format: 'text',
        visibility: visibilityOf(testCase),
      };
    }),
  });
}
