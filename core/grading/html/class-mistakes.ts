import { showMistake } from '../../judge/report/show-mistake';
import { flagFor, SWITCHES } from '../../judge/transcript/settings';
import { count } from '../../support/words';
import type { Grade } from '../grade';
import { asInTerminal } from './explanation';
import { markup, type Html } from './html';
import type { ClassMistake } from './tally';
import { mistakeTitle, studentLink } from './titles';

const MOST_UNFOLDED = 15;
const MOST_EXAMPLES = 4;

export function classMistakes(mistakes: readonly ClassMistake[], grades: readonly Grade[]): Html {
  if (mistakes.length === 0) return markup`<p>No case failed.</p>`;
  const rows = mistakes.map((mistake, rank) => {
    const { examples, students, points } = mistake;
    const [{ kind, doubtful }] = examples;
    const tag = doubtful
      ? markup` <span class="wording tag">doubtful</span>`
      : kind === 'answer' && markup` <span class="failed tag">wrong answer</span>`;
    const names = [...students].map(([row, [index]]) => studentLink(grades, row, index));
    const shown = examples
      .slice(0, MOST_EXAMPLES)
      .map((each) => asInTerminal((paint) => showMistake(each, paint)));
    return markup`<details class="mistake" id="m${rank}"><summary><b>${count(points, 'point')}</b> <small>${count(students.size, 'student')}</small> <span>${mistakeTitle(examples[0])}${tag}${rescue(mistake, grades)}</span></summary>${shown}<p class="names">${names}</p></details>`;
  });
  const rest = rows.splice(MOST_UNFOLDED);
  return markup`<p><small>By the points lost in the cases where each shows. A case with two mistakes counts for both.</small></p>${rows}${
    rest.length > 0 &&
    markup`<details><summary>${count(rest.length, 'more mistake')}</summary>${rest}</details>`
  }`;
}

/** The tolerance that would let most of these students pass the cases that the mistake cost them. */
function rescue({ students }: ClassMistake, grades: readonly Grade[]): Html | false {
  const rescued = Object.keys(SWITCHES).map((name, bit) => ({
    name,
    size: [...students].filter(([row, cases]) =>
      cases.every((index) => grades[row]?.marks?.[index]?.forgivenBy.includes(1 << bit)),
    ).length,
  }));
  // Among equals the narrowest wins: stripTrailingCr, and then the order of the list.
  const narrowest = rescued.filter(({ name }) => name === 'stripTrailingCr');
  const [best] = [...narrowest, ...rescued].sort((a, b) => b.size - a.size);
  return (
    !!best?.size &&
    markup` <span class="passed tag">${best.size} would pass with <code>${flagFor(best.name)}</code></span>`
  );
}
