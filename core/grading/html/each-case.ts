import type { Case } from '../../judge/case';
import type { Golden } from '../../judge/golden';
import { shorten } from '../../judge/report/show-mistake';
import { formatDialogue } from '../../judge/transcript/format';
import { groupBy } from '../../support/group-by';
import { count } from '../../support/words';
import { passRate, pointsOf, type Grade } from '../grade';
import type { Results } from '../results';
import { markup, type Html } from './markup';
import type { ClassMistake, Sighting } from './tally';
import { caseTitle, studentLink } from './titles';

const MOST_GOLDEN_CHARACTERS = 10_000;

/** With the rank of its row under "What went wrong". */
type RankedSighting = Sighting & { rank: number };

/** The hardest first. Each unfolds to its golden, and to who failed it and why. */
export function renderCases({ cases, grades }: Results, mistakes: readonly ClassMistake[]): Html {
  const graded = grades.filter(({ marks }) => marks).length;
  const sightings = groupBy(
    mistakes.flatMap((mistake, rank) => mistake.sightings.map((each) => ({ ...each, rank }))),
    ({ index }) => index,
  );
  const hardestFirst = cases
    .map((_, index) => ({ index, ...passRate(grades, index) }))
    .sort((a, b) => a.passed - b.passed);

  return markup`${hardestFirst.map(({ index, passed, isSuspect }) => {
    const testCase = cases[index] as Case;
    const warning =
      isSuspect && markup` <span class="failed tag">Almost nobody passes: check this golden</span>`;
    return markup`<details class="case" id="c${index}">
<summary><meter max="${graded || 1}" value="${passed}"></meter> <small>${passed} of ${graded} pass</small> <span>${caseTitle(testCase)}${warning}</span></summary>
<p><small>${testCase.golden.label}, worth ${count(pointsOf(testCase), 'point')}</small></p>
<pre>${dialogueOf(testCase.golden)}</pre>
<ul>${renderReasons(sightings.get(index) ?? [], grades)}</ul>
</details>`;
  })}`;
}

/** Each quotes what its own students printed in this very case. The commonest comes first. */
function renderReasons(sightings: readonly RankedSighting[], grades: readonly Grade[]): Html[] {
  const alike = groupBy(sightings, ({ rank, title }) => `${rank} ${title}`);
  return [...alike.values()]
    .map((same) => ({ ...same[0], rows: [...new Set(same.map(({ row }) => row))] }))
    .sort((a, b) => b.rows.length - a.rows.length)
    .map(({ rank, title, index, rows }) => {
      const names = rows.map((row) => studentLink(grades, row, index));
      return markup`<li>${count(rows.length, 'student')}: <a href="#m${rank}">${title}</a><p class="names">${names}</p></li>`;
    });
}

function dialogueOf(golden: Golden): string {
  const lines = formatDialogue({
    ...golden,
    output: shorten(golden.output, MOST_GOLDEN_CHARACTERS),
    inputs: golden.inputs.filter(({ at }) => at < MOST_GOLDEN_CHARACTERS),
  });
  return shorten(lines.join('\n'), MOST_GOLDEN_CHARACTERS);
}
