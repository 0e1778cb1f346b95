import { stringify } from 'csv-stringify/sync';
import type { Case } from '../../judge/case';
import type { Mistake } from '../../judge/explain/mistake';
import { shorten } from '../../judge/report/show-mistake';
import { withoutNewline } from '../../judge/transcript/transcript';
import { groupBy } from '../../support/group-by';
import { UsageError } from '../../support/usage-error';
import type { KeptMistake } from '../grade';
import { AS_TEXT, asCell } from '../grades-csv';
import type { Results } from '../results';
import { readTable, type TableRow, type Table } from '../table';
import { guessOf, type Credits, type Doubt } from './doubts';

const EXAMPLE = ['typed', 'expected', 'got'];
const TITLES = ['mistake', 'students', 'points', ...EXAMPLE, 'guess', 'credit'];
const NO_LINE = '(no such line)';
const LONGEST_TYPED = 200;

/** What review.csv holds. */
export interface TypedReview {
  table: Table;
  credits: Credits;
}

/** What a row with an old id decides today. */
interface Heir {
  ids: string[];
  submissions: number;
  /** Whether rows with those ids can carry its decision. */
  isPassedOn: boolean;
}

export type Heirs = Map<TableRow, Heir>;

/** What the next review.csv must keep. */
export interface Review {
  table: Table;
  heirs: Heirs;
}

export function readReview(file: string): TypedReview {
  const table = readTable(file, ['mistake', 'credit']);
  const credits: Record<string, boolean> = {};
  for (const { where, cell } of table.rows.filter(({ cell }) => cell('credit'))) {
    const id = cell('mistake');
    const word = cell('credit');
    if (!/^(y(es)?|no?)$/i.test(word))
      throw new UsageError(`${where}: credit must be yes, no or empty, and not "${word}".`);
    const credit = /^y/i.test(word);
    if (credits[id] === !credit)
      throw new UsageError(`${where}: ${id} has both a yes and a no. Delete one of its rows.`);
    credits[id] = credit;
  }
  return { table, credits };
}

/** A row for each doubt. Whatever was typed stays: in a column of one's own, and for a mistake that nobody makes now. */
export function reviewCsv(results: Results, review: Review): string {
  const { titles, rows, delimiter } = review.table;
  const ownColumns = [...titles.keys()].filter(
    (at) => !TITLES.includes(titles[at]?.toLowerCase() ?? ''),
  );
  const notesIn = (row?: TableRow): string[] => ownColumns.map((at) => row?.cells[at] ?? '');
  const filledIn = rows.filter((row) => row.cell('credit') || notesIn(row).some(Boolean));
  const byId = groupBy(filledIn, ({ cell }) => cell('mistake'));
  const passedOn = filledIn.filter((row) => isPassedOn(row, review, results));
  const used = new Set(passedOn.filter((row) => !notesIn(row).some(Boolean)));

  const current = results.doubts.map((doubt) => {
    const { id, students, points, first } = doubt;
    const row =
      byId.get(id)?.[0] ?? passedOn.find((old) => review.heirs.get(old)?.ids.includes(id));
    if (row) used.add(row);
    const example = exampleOf(doubt, results);
    const shown = example
      ? [typedFor(example, results.cases[first.index] as Case), ...linesOf(example)]
      : EXAMPLE.map((title) => row?.cell(title) ?? '');
    const credit = row?.cell('credit') || wordFor(results.credits[id]);
    return [id, students.size, points, ...shown, guessOf(doubt), credit, ...notesIn(row)];
  });
  const former = filledIn
    .filter((row) => !used.has(row))
    .map((row) => {
      const kept = [...EXAMPLE, 'guess', 'credit'].map(row.cell);
      const heir = review.heirs.get(row);
      const stakes = heir ? [heir.submissions, ''] : [0, 0];
      return [row.cell('mistake'), ...stakes, ...kept, ...notesIn(row)];
    });
  const header = [...TITLES, ...ownColumns.map((at) => titles[at])];
  const csv = stringify([header, ...current, ...former], { ...AS_TEXT, delimiter });
  // Without the mark, Excel takes UTF-8 for the system's own code page.
  return /\P{ASCII}/u.test(csv) ? `\uFEFF${csv}` : csv;
}

/** Whether today's rows say all that this old one did. */
function isPassedOn(row: TableRow, { heirs }: Review, { doubts }: Results): boolean {
  const heir = heirs.get(row);
  if (!heir?.isPassedOn) return false;
  return heir.ids.every((id) => doubts.some((doubt) => doubt.id === id));
}

function wordFor(credit: boolean | undefined): string {
  if (credit === undefined) return '';
  return credit ? 'yes' : 'no';
}

export function exampleOf({ id, first }: Doubt, { gradedOf }: Results): KeptMistake | undefined {
  const { mistakes } = gradedOf(first.grade)?.details[first.index] ?? {};
  return mistakes?.find((each) => each.id === id);
}

/** The last lines that were typed before the mistake, or the case's first if it came before any. */
function typedFor({ typed = [], typedEarlier }: Mistake, { golden }: Case): string {
  const all = golden.inputs.map(({ text }) => withoutNewline(text));
  const lines = typed.length > 0 ? [...(typedEarlier ? ['…'] : []), ...typed] : all;
  return lines.length > 0 ? asCell(shorten(lines.join(' | '), LONGEST_TYPED)) : '(nothing)';
}

/** The cells `expected` and `got`. Stored decisions are found again by them, so they must not change. */
export function linesOf({ whole, parts, cause, expected, got, hint }: Mistake): string[] {
  if (whole) return [whole.expected.join(' | '), whole.got.join(' | ')].map(asCell);
  const wanted = asCell(expected?.text ?? '');
  const printed = asCell(got?.text ?? hint);
  if (parts) return [wanted, printed];
  // Across from an extra or a missing line stands the next one, which is right.
  if (cause === 'extra-output') return [NO_LINE, printed];
  return [wanted, cause === 'missing-output' ? NO_LINE : asCell(hint)];
}
