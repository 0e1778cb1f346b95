import type { Case } from '../../check/cases';
import { flagFor, SWITCHES } from '../../suite/settings';
import { scoresOf, totalPoints, type Grade, type WhatIf } from '../grade';
import { markup, type Html } from './html';

const CREDITS = [undefined, 0.25, 0.5, 0.75, 1];
const NAMES = Object.keys(SWITCHES);

/** The scores under each presentation credit and each set of tolerances. The page's script shows the chosen one. */
export function whatIf(cases: readonly Case[], grades: readonly Grade[]): Html {
  const used = grades
    .flatMap(({ marks = [] }) => marks.flatMap((miss) => miss?.forgivenBy ?? []))
    .reduce((all, set) => all | set, 0);
  const now = scoresOf(cases, grades);
  const full = totalPoints(cases);
  const cells = (terms: WhatIf): number[] => {
    const scores = scoresOf(cases, grades, terms);
    const mean = scores.reduce((sum, score) => sum + score, 0) / Math.max(scores.length, 1);
    return [
      Number(mean.toFixed(2)),
      scores.filter((score, row) => score > (now[row] ?? 0)).length,
      scores.filter((score) => score === full).length,
    ];
  };
  const row = (title: Html | string, terms: WhatIf, id = ''): Html =>
    markup`<tr${id && markup` id="${id}"`}><th scope="row">${title}</th>${cells(terms).map((cell) => markup`<td>${cell}</td>`)}</tr>`;

  const sets = Array.from({ length: used + 1 }, (_, set) => set).filter(
    (set) => (set & used) === set,
  );
  const all = Object.fromEntries(
    sets.flatMap((tolerances) =>
      CREDITS.map((presentationCredit) => [
        `${tolerances} ${presentationCredit ?? ''}`,
        cells({ tolerances, presentationCredit }),
      ]),
    ),
  );
  const useful = NAMES.flatMap((name, bit) =>
    used & (1 << bit) ? { flag: flagFor(name), set: 1 << bit } : [],
  );
  const singles = useful.filter(({ set }) => cells({ tolerances: set })[1]);
  return markup`<table class="plain"><thead><tr><th scope="col">Graded</th><th scope="col">Mean</th><th scope="col">Students who gain</th><th scope="col">With full marks</th></tr></thead><tbody>${[
    row('as now', {}),
    ...singles.map(({ flag, set }) => row(markup`with <code>${flag}</code>`, { tolerances: set })),
    useful.length > 1 && row('with all the tolerances together', { tolerances: used }),
    ...[0.5, 1].map((credit) =>
      row(markup`with <code>--presentation-credit ${credit}</code>`, {
        presentationCredit: credit,
      }),
    ),
    row('with your choice below', {}, 'chosen'),
  ]}</tbody></table>
<form id="choice" data-results="${JSON.stringify(all)}">${useful.map(
    ({ flag, set }) =>
      markup`<label><input type="checkbox" value="${set}"> <code>${flag}</code></label>`,
  )}<label><code>--presentation-credit</code> <select>${CREDITS.map((credit) => markup`<option value="${credit ?? ''}">${credit ?? 'as now'}</option>`)}</select></label></form>`;
}
