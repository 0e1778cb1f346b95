import type { Case } from '../../judge/case';
import { flagFor, SWITCHES } from '../../judge/transcript/settings';
import { groupBy } from '../../support/group-by';
import { count } from '../../support/words';
import { finalScore, totalPoints, type WhatIf } from '../grade';
import type { Results } from '../results';
import { markup, renderTable, type Html } from './markup';
import { meanOf } from './scores';
import { studentLink } from './titles';

const CREDITS = [undefined, 0.25, 0.5, 0.75, 1];
const TERMS = [
  ...Object.keys(SWITCHES),
  'floatTolerance',
  'relativeTolerance',
  'presentationCredit',
];

/** A tolerance's flag, and its bit in a set of tolerances. */
interface Tolerance {
  flag: string;
  bit: number;
}

/** Gives the cells of a row. Terms that give the same scores give the very same object. */
type CellsOf = (terms: WhatIf) => Html;

/** The scores under each presentation credit and each set of tolerances. The page's script shows the chosen one. */
export function renderOtherTerms(results: Results): Html {
  const { cases, grades, command } = results;
  const usefulSet = grades
    .flatMap(({ marks = [] }) => marks.flatMap((miss) => miss?.forgivenBy ?? []))
    .reduce((all, set) => all | set, 0);
  const useful = Object.keys(SWITCHES)
    .map((name, index) => ({ flag: flagFor(name), bit: 1 << index }))
    .filter(({ bit }) => usefulSet & bit);
  const cellsOf = makeCellsOf(results);
  const rows = [
    markup`<tr><th scope="row">as now</th>${cellsOf({})}</tr>`,
    renderOffers(useful, usefulSet, cellsOf),
    markup`<tr id="chosen"><th scope="row">with your choice below</th>${cellsOf({})}</tr>`,
  ];
  return markup`<p id="used">These scores were given with ${describeTerms(cases)}.</p>
${renderTable('offers', ['Graded', 'Mean', 'With full marks', 'Whose score changes'], rows)}
${renderTemplates(usefulSet, cellsOf)}
${renderChoice(useful)}
<p>To grade on the chosen terms, run:</p>
<pre id="command" data-command="${command}">${command}</pre>`;
}

/** A row for each of the likeliest terms that changes a score. */
function renderOffers(useful: readonly Tolerance[], usefulSet: number, cellsOf: CellsOf): Html[] {
  const offers: { title: Html; terms: WhatIf }[] = useful.map(({ flag, bit }) => ({
    title: markup`<code>${flag}</code>`,
    terms: { tolerances: bit },
  }));
  if (useful.length > 1)
    offers.push({ title: markup`all the tolerances together`, terms: { tolerances: usefulSet } });
  for (const presentationCredit of [0.5, 1]) {
    const title = markup`<code>--presentation-credit ${presentationCredit}</code>`;
    offers.push({ title, terms: { presentationCredit } });
  }
  return offers
    .filter(({ terms }) => cellsOf(terms) !== cellsOf({}))
    .map(
      ({ title, terms }) => markup`<tr><th scope="row">with ${title}</th>${cellsOf(terms)}</tr>`,
    );
}

/** The cells for each choice. `data-terms="3+0.5"` is the first two tolerances with half credit. */
function renderTemplates(usefulSet: number, cellsOf: CellsOf): Html[] {
  const subsets = [...Array(usefulSet + 1).keys()].filter((set) => (set & usefulSet) === set);
  const choices = subsets.flatMap((tolerances) =>
    CREDITS.map((presentationCredit) => ({ tolerances, presentationCredit })),
  );
  return [...groupBy(choices, cellsOf)].map(([cells, same]) => {
    const keys = same.map((terms) => `${terms.tolerances}+${terms.presentationCredit ?? ''}`);
    return markup`<template data-terms="${keys.join(' ')}">${cells}</template>`;
  });
}

function renderChoice(useful: readonly Tolerance[]): Html {
  const boxes = useful.map(
    ({ flag, bit }) =>
      markup`<label><input type="checkbox" value="${bit}" name="${flag}"> <code>${flag}</code></label>`,
  );
  const options = CREDITS.map(
    (credit) => markup`<option value="${credit ?? ''}">${credit ?? 'as now'}</option>`,
  );
  return markup`<form id="choice" autocomplete="off">
${boxes}
<label><code>--presentation-credit</code> <select name="credit">${options}</select></label>
</form>`;
}

function makeCellsOf(results: Results): CellsOf {
  const { cases, grades } = results;
  const now = grades.map((grade) => finalScore(cases, grade));
  const mayChange = grades.map(({ marks }) =>
    marks?.some((miss) => miss?.isOnlyPresentation || miss?.forgivenBy[0]),
  );
  const made = new Map<string, Html>();
  return (terms) => {
    const scores = grades.map((grade, row) =>
      mayChange[row] ? finalScore(cases, grade, terms) : now[row],
    );
    const key = scores.join();
    const cells = made.get(key) ?? renderCells(now, scores, results);
    made.set(key, cells);
    return cells;
  };
}

/** By row. One who is not graded has none. */
type Scores = readonly (number | undefined)[];

function renderCells(before: Scores, after: Scores, results: Results): Html {
  const given = after.filter((score) => score !== undefined);
  const maxScore = totalPoints(results.cases);
  const withFullMarks = given.filter((score) => score >= maxScore).length;
  return markup`<td>${meanOf(given)}</td><td>${withFullMarks}</td><td>${renderChanges(before, after, results)}</td>`;
}

function renderChanges(before: Scores, after: Scores, { grades }: Results): Html | string {
  const changed = [...after.keys()].filter((row) => after[row] !== before[row]);
  if (changed.length === 0) return 'nobody';
  const gainers = changed.filter((row) => Number(after[row]) > Number(before[row])).length;
  const losers = changed.length - gainers;
  const summary = [
    count(gainers, 'gains', 'gain'),
    losers > 0 && `, ${count(losers, 'loses', 'lose')}`,
  ];
  const names = changed.map(
    (row) => markup`<li>${studentLink(grades, row)}from ${before[row]} to ${after[row]}</li>`,
  );
  return markup`<details><summary>${summary}</summary><ul>${names}</ul></details>`;
}

/** Such as: --ignore-case, --presentation-credit 0.5 (in 2 cases). */
function describeTerms(cases: readonly Case[]): string {
  const all = cases.flatMap(({ settings }) =>
    Object.entries(settings).flatMap(([key, value]) => {
      if (key === 'match' && value === 'answers') return 'match: answers';
      if (!value || !TERMS.includes(key)) return [];
      return value === true ? flagFor(key) : `${flagFor(key)} ${String(value)}`;
    }),
  );
  const terms = [...groupBy(all, String)].map(([term, { length }]) =>
    length < cases.length ? `${term} (in ${count(length, 'case')})` : term,
  );
  return terms.join(', ') || 'no tolerance, and no credit for wording';
}
