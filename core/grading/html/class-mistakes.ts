import type { Case } from '../../judge/case';
import { flagFor, SWITCHES } from '../../judge/transcript/settings';
import { count } from '../../support/words';
import type { Grade } from '../grade';
import type { Results } from '../results';
import { markup, type Html } from './markup';
import type { ClassMistake, Sighting } from './tally';
import { renderExplanation } from './terminal-text';
import { caseTitle, studentLink } from './titles';

const MOST_UNFOLDED = 15;
const MOST_EXAMPLES = 4;

export function renderRanking(results: Results, mistakes: readonly ClassMistake[]): Html {
  if (mistakes.length === 0) return markup`<p>No case failed.</p>`;
  const rows = mistakes.map((mistake, rank) => renderRow(mistake, rank, results));
  const rest = rows.splice(MOST_UNFOLDED);
  return markup`<p><small>By the points lost in the cases where each shows, after your decisions. A case with two mistakes counts for both.</small></p>
${rows}
${rest.length > 0 && markup`<details><summary>${count(rest.length, 'more mistake')}</summary>${rest}</details>`}`;
}

/** Such as: a wrong number, “49” for “14” and the like, in 5 cases. */
export function rowTitle({ sightings }: ClassMistake, cases: readonly Case[]): string {
  const { title } = sightings[0] as Sighting;
  const varies = sightings.some((each) => each.title !== title);
  const indexes = [...new Set(sightings.map(({ index }) => index))];
  const names = indexes.map((index) => caseTitle(cases[index] as Case));
  const where = names.length > 1 ? count(names.length, 'case') : `case ${names[0]}`;
  return `${title}${varies ? ' and the like' : ''}, in ${where}`;
}

/** The columns that the ranking and the doubtful mistakes share. */
export function renderCost(points: number, students: number): Html {
  return markup`<b>${count(points, 'point')}</b> <small>${count(students, 'student')}</small>`;
}

function renderRow(mistake: ClassMistake, rank: number, { cases, grades }: Results): Html {
  const { examples, students, points } = mistake;
  const tags = [renderStanding(mistake), renderBestTolerance(mistake, grades)];
  const names = [...students].map(([row, [index]]) => studentLink(grades, row, index));
  return markup`<details class="mistake" id="m${rank}">
<summary>${renderCost(points, students.size)} <span>${rowTitle(mistake, cases)}${tags}</span></summary>
${examples.slice(0, MOST_EXAMPLES).map(renderExplanation)}
<p class="names">${names}</p>
</details>`;
}

function renderStanding({ examples: [example], isUndecided }: ClassMistake): Html | false {
  if (isUndecided) return markup` <span class="wording tag">doubtful</span>`;
  const isSurelyWrong = example.kind === 'answer' && !example.doubtful;
  return isSurelyWrong && markup` <span class="failed tag">wrong answer</span>`;
}

/** The tolerance that would let most of these students pass the cases that the mistake cost them. */
function renderBestTolerance({ students }: ClassMistake, grades: readonly Grade[]): Html | false {
  const tolerances = Object.keys(SWITCHES).map((name, bit) => {
    const helped = [...students].filter(([row, indexes]) =>
      indexes.every((index) => grades[row]?.marks?.[index]?.forgivenBy.includes(1 << bit)),
    );
    return { name, helped: helped.length };
  });
  // Among equals the narrowest wins: stripTrailingCr, and then the order of the list.
  const narrowest = tolerances.filter(({ name }) => name === 'stripTrailingCr');
  const [best] = [...narrowest, ...tolerances].sort((a, b) => b.helped - a.helped);
  if (!best?.helped) return false;
  return markup` <span class="passed tag">${best.helped} would pass with <code>${flagFor(best.name)}</code></span>`;
}
