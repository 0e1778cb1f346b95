import { showMistake } from '../../judge/report/show-mistake';
import { count } from '../../support/words';
import { guessOf } from '../decisions/doubts';
import { exampleOf } from '../decisions/review';
import { scoreOf } from '../grade';
import type { Results } from '../results';
import { asInTerminal } from './explanation';
import { markup, type Html } from './html';
import { mistakeTitle, studentLink } from './titles';

/** The rows of review.csv and of overrides.csv. */
export function decided(results: Results): Html {
  const { cases, grades, doubts, credits, warnings } = results;
  const reviewed = doubts.map((doubt) => {
    const { id, students, points } = doubt;
    const example = exampleOf(doubt, results);
    const state =
      id in credits
        ? markup`<span class="passed tag">decided: ${credits[id] ? 'yes' : 'no'}</span>`
        : markup`<span class="wording tag">undecided, guess: ${guessOf(doubt)}</span>`;
    const names = [...students.keys()].map((grade) => studentLink(grades, grades.indexOf(grade)));
    return markup`<details class="doubt"><summary><b>${count(points, 'point')}</b> <small>${count(students.size, 'student')}</small> <span>${example && mistakeTitle(example)} ${state} <small>${id}</small></span></summary>${example && asInTerminal((paint) => showMistake(example, paint))}<p class="names">${names}</p></details>`;
  });
  const overridden = grades.flatMap(({ override, marks }, row) =>
    override
      ? markup`<tr><th scope="row">${studentLink(grades, row)}</th><td>${marks ? scoreOf(cases, marks) : 'not graded'}</td><td>${override.score ?? 'the same'}</td><td>${override.comment}</td></tr>`
      : [],
  );
  return markup`${
    reviewed.length > 0
      ? markup`<p>Is the answer still right with these mistakes? Write yes or no in <code>review.csv</code>, and grade again.</p>${reviewed}`
      : markup`<p>No doubtful mistake can change a score.</p>`
  }${
    overridden.length > 0
      ? markup`<table class="plain" id="overrides"><thead><tr><th scope="col">Overridden</th><th scope="col">By the cases</th><th scope="col">Your score</th><th scope="col">Comment</th></tr></thead><tbody>${overridden}</tbody></table>`
      : markup`<p>No score is set in <code>overrides.csv</code>.</p>`
  }${warnings.map((warning) => markup`<p class="failed">${warning}</p>`)}`;
}
