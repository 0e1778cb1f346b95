import type { Case } from '../judge/case';
import { differenceOf } from '../judge/results';
import type { Outcome } from '../judge/outcome';
import type { Row } from '../judge/compare/side-by-side';
import { passes } from '../judge/compare/verdict';
import { shorten } from '../judge/report/show-mistake';
import { SWITCHES } from '../judge/transcript/settings';

/** How much of a dialogue the class report shows. */
const SHOWN = { rows: 400, characters: 300 };

/** What the class report needs of a failed run. */
export interface Comparison {
  difference: Row[];
  /** Each smallest set of tolerances under which it would pass. `0b11` is the first two of SWITCHES. */
  forgivenBy: number[];
}

export function comparisonOf(testCase: Case, outcome: Outcome): Comparison {
  return { difference: shownRows(testCase, outcome), forgivenBy: forgivenBy(testCase, outcome) };
}

function shownRows(testCase: Case, outcome: Outcome): Row[] {
  const cut = (text?: string): string | undefined => text && shorten(text, SHOWN.characters);
  const output = outcome.run.output.slice(0, outcome.expected.output.length + 20_000);
  const rows = differenceOf(testCase, { ...outcome, run: { ...outcome.run, output } });
  const shown = rows
    .slice(0, SHOWN.rows)
    .map((row) => ({ ...row, expected: cut(row.expected), got: cut(row.got) }));
  const more = { isSame: true, expected: '(and more)', got: '(and more)' };
  return rows.length > SHOWN.rows ? [...shown, more] : shown;
}

function forgivenBy({ settings }: Case, { expected, run, failure }: Outcome): number[] {
  // Such a case fails whatever it prints.
  if (failure?.mistakes.some(({ cause }) => cause === 'forbidden')) return [];
  const names = Object.keys(SWITCHES);
  const passesWith = (set: number): boolean => {
    const switchedOn = names.filter((_, bit) => set & (1 << bit)).map((name) => [name, true]);
    return passes(expected, run, { ...settings, ...Object.fromEntries(switchedOn) });
  };
  return smallestSets(names.length, passesWith);
}

/** Each try compares a whole dialogue, and one tolerance is nearly always enough, so those go first. */
function smallestSets(size: number, passesWith: (set: number) => boolean): number[] {
  const all = 2 ** size - 1;
  if (!passesWith(all)) return [];
  const singles = Array.from({ length: size }, (_, bit) => 1 << bit);
  const found = singles.filter(passesWith);
  const others = found.reduce((set, single) => set ^ single, all);
  if (others !== all && !passesWith(others)) return found;

  // If it fails with all of the others but ignoreCase, no set without ignoreCase is worth a try.
  const needed = singles
    .filter((single) => others & single && !passesWith(others ^ single))
    .reduce((set, single) => set | single, 0);
  for (let set = Math.max(needed, 1); set <= others; set++) {
    const isNew = (set & needed) === needed && !found.some((each) => (each & set) === each);
    if (isNew && passesWith(set)) found.push(set);
  }
  return found;
}
