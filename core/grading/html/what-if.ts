import type { Case } from '../../judge/case';
import { flagFor, SWITCHES } from '../../judge/transcript/settings';
import { groupBy } from '../../support/group-by';
import { count } from '../../support/words';
import { finalScore, totalPoints, type WhatIf } from '../grade';
import type { Results } from '../results';
import { markup, type Html } from './html';
import { meanOf } from './spread';
import { studentLink } from './titles';

const CREDITS = [undefined, 0.25, 0.5, 0.75, 1];
const NAMES = Object.keys(SWITCHES);

/** The scores under each presentation credit and each set of tolerances. The page's script shows the chosen one. */
export function whatIf(results: Results): Html {
  const { cases, grades, command } = results;
  const used = grades
    .flatMap(({ marks = [] }) => marks.flatMap((miss) => miss?.forgivenBy ?? []))
    .reduce((all, set) => all | set, 0);
  const cells = cellsFor(results);
  const row = (title: Html | string, terms: WhatIf): Html =>
    markup`<tr><th scope="row">${title}</th>${cells(terms)}</tr>`;

  const choices = Array.from({ length: used + 1 }, (_, set) => set)
    .filter((set) => (set & used) === set)
    .flatMap((tolerances) =>
      CREDITS.map((presentationCredit) => ({ tolerances, presentationCredit })),
    );
  const templates = [...groupBy(choices, cells)].map(([outcome, same]) => {
    const keys = same.map((terms) => `${terms.tolerances}+${terms.presentationCredit ?? ''}`);
    return markup`<template data-terms="${keys.join(' ')}">${outcome}</template>`;
  });
  const useful = NAMES.flatMap((name, bit) =>
    used & (1 << bit) ? { flag: flagFor(name), set: 1 << bit } : [],
  );
  const offered: [Html | string, WhatIf][] = [
    ...useful.map(({ flag, set }): [Html, WhatIf] => [
      markup`with <code>${flag}</code>`,
      { tolerances: set },
    ]),
    ['with all the tolerances together', { tolerances: useful[1] && used }],
    [markup`with <code>--presentation-credit 0.5</code>`, { presentationCredit: 0.5 }],
    [markup`with <code>--presentation-credit 1</code>`, { presentationCredit: 1 }],
  ];
  return markup`<p id="used">These scores were given with ${termsInWords(cases)}.</p>
<table class="plain"><thead><tr><th scope="col">Graded</th><th scope="col">Mean</th><th scope="col">With full marks</th><th scope="col">Whose score changes</th></tr></thead><tbody>${row('as now', {})}${offered.map(
    ([title, terms]) => cells(terms) !== cells({}) && row(title, terms),
  )}<tr id="chosen"><th scope="row">with your choice below</th>${cells({})}</tr></tbody></table>${templates}
<form id="choice">${useful.map(
    ({ flag, set }) =>
      markup`<label><input type="checkbox" value="${set}" name="${flag}"> <code>${flag}</code></label>`,
  )}<label><code>--presentation-credit</code> <select>${CREDITS.map((credit) => markup`<option value="${credit ?? ''}">${credit ?? 'as now'}</option>`)}</select></label></form>
<p>To grade on the chosen terms, run:</p><pre id="command" data-command="${command}">${command}</pre>`;
}

/** Gives a row's cells. Terms that give the same scores give the very same object. */
function cellsFor({ cases, grades }: Results): (terms: WhatIf) => Html {
  const now = grades.map((grade) => finalScore(cases, grade));
  const mayChange = grades.map(({ marks }) =>
    marks?.some((miss) => miss?.isOnlyPresentation || miss?.forgivenBy[0]),
  );
  const made = new Map<string, Html>();
  return (terms) => {
    const scores = grades.map((grade, row) =>
      mayChange[row] ? finalScore(cases, grade, terms) : now[row],
    );
    const known = made.get(scores.join());
    if (known) return known;
    const given = scores.filter((score) => score !== undefined);
    const full = given.filter((score) => score >= totalPoints(cases)).length;
    const changed = [...scores.keys()].filter((row) => scores[row] !== now[row]);
    const gain = changed.filter((row) => Number(scores[row]) > Number(now[row])).length;
    const names = changed.map(
      (row) => markup`<li>${studentLink(grades, row)}from ${now[row]} to ${scores[row]}</li>`,
    );
    const who = markup`<details><summary>${count(gain, 'gains', 'gain')}${gain < changed.length && `, ${count(changed.length - gain, 'loses', 'lose')}`}</summary><ul>${names}</ul></details>`;
    const html = markup`<td>${meanOf(given)}</td><td>${full}</td><td>${changed.length > 0 ? who : 'nobody'}</td>`;
    made.set(scores.join(), html);
    return html;
  };
}

/** Such as: ignoreCase, presentationCredit 0.5 (in 2 cases). */
function termsInWords(cases: readonly Case[]): string {
  const all = cases.flatMap(({ settings }) =>
    Object.entries(settings).flatMap(([key, value]) => {
      const isTerm = value && [...NAMES, 'floatTolerance', 'presentationCredit'].includes(key);
      if (isTerm) return value === true ? flagFor(key) : `${flagFor(key)} ${String(value)}`;
      return key === 'match' && value === 'answers' ? 'match: answers' : [];
    }),
  );
  const terms = [...groupBy(all, String)].map(([term, { length }]) =>
    length < cases.length ? `${term} (in ${count(length, 'case')})` : term,
  );
  return terms.join(', ') || 'no tolerance, and no credit for wording';
}
