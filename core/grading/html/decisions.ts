import { guessOf, type Doubt } from '../decisions/doubts';
import { exampleOf } from '../decisions/review';
import { scoreOf } from '../grade';
import type { Results } from '../results';
import { renderCost } from './class-mistakes';
import { markup, renderTable, type Html } from './markup';
import { renderExplanation } from './terminal-text';
import { mistakeTitle, studentLink } from './titles';

/** The rows of review.csv and of overrides.csv. */
export function renderDecisions(results: Results): Html {
  const warnings = results.warnings.map((warning) => markup`<p class="failed">${warning}</p>`);
  return markup`${renderDoubts(results)}${renderOverrides(results)}${warnings}`;
}

function renderDoubts(results: Results): Html {
  if (results.doubts.length === 0) return markup`<p>No doubtful mistake can change a score.</p>`;
  return markup`<p>Is the answer still right with these mistakes? Write yes or no in <code>review.csv</code>, and grade again.</p>
${results.doubts.map((doubt) => renderDoubt(doubt, results))}`;
}

function renderDoubt(doubt: Doubt, results: Results): Html {
  const { grades, credits } = results;
  const { id, students, points } = doubt;
  const example = exampleOf(doubt, results);
  const state =
    id in credits
      ? markup`<span class="passed tag">decided: ${credits[id] ? 'yes' : 'no'}</span>`
      : markup`<span class="wording tag">undecided, guess: ${guessOf(doubt)}</span>`;
  const names = [...students.keys()].map((grade) => studentLink(grades, grades.indexOf(grade)));
  return markup`<details class="doubt">
<summary>${renderCost(points, students.size)} <span>${example && mistakeTitle(example)} ${state} <small>${id}</small></span></summary>
${example && renderExplanation(example)}
<p class="names">${names}</p>
</details>`;
}

function renderOverrides({ cases, grades }: Results): Html {
  const rows = grades.flatMap(({ override, marks }, row) => {
    if (!override) return [];
    return markup`<tr>
<th scope="row">${studentLink(grades, row)}</th>
<td>${marks ? scoreOf(cases, marks) : 'not graded'}</td>
<td>${override.score ?? 'the same'}</td>
<td>${override.comment}</td>
</tr>`;
  });
  if (rows.length === 0) return markup`<p>No score is set in <code>overrides.csv</code>.</p>`;
  return renderTable('overrides', ['Overridden', 'By the cases', 'Your score', 'Comment'], rows);
}
