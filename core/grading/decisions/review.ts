import { stringify } from 'csv-stringify/sync';
import type { Mistake } from '../../judge/explain/mistake';
import { UsageError } from '../../support/usage-error';
import { AS_TEXT, asCell } from '../grades-csv';
import type { Results } from '../results';
import { readTable, type TableRow, type Table } from '../table';
import { guessOf, type Credits, type Doubt } from './doubts';

const TITLES = ['mistake', 'students', 'points', 'expected', 'got', 'guess', 'credit'];
const NO_LINE = '(no such line)';

/** What review.csv holds. */
export interface Review {
  table: Table;
  credits: Credits;
}

export function readReview(file: string): Review {
  const table = readTable(file, ['mistake', 'credit']);
  const credits: Record<string, boolean> = {};
  for (const { where, cell } of table.rows.filter(({ cell }) => cell('credit'))) {
    const [id, word] = [cell('mistake'), cell('credit')];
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
export function reviewCsv(results: Results, { titles, rows, delimiter }: Table): string {
  const ownColumns = [...titles.keys()].filter(
    (at) => !TITLES.includes(titles[at]?.toLowerCase() ?? ''),
  );
  const typedIn = (row?: TableRow): string[] => [
    row?.cell('credit') ?? '',
    ...ownColumns.map((index) => row?.cells[index] ?? ''),
  ];
  const typed = new Set(rows.filter((row) => typedIn(row).some(Boolean)));
  const current = results.doubts.map((doubt) => {
    const { id, students, points } = doubt;
    const row = [...typed].find(({ cell }) => cell('mistake') === id);
    if (row) typed.delete(row);
    const texts = expectedAndGot(exampleOf(doubt, results)).map(asCell);
    return [id, students.size, points, ...texts, guessOf(doubt), ...typedIn(row)];
  });
  const former = [...typed].map((row) => [
    ...[row.cell('mistake'), 0, 0, ...['expected', 'got', 'guess'].map(row.cell)],
    ...typedIn(row),
  ]);
  const header = [...TITLES, ...ownColumns.map((index) => titles[index])];
  const csv = stringify([header, ...current, ...former], { ...AS_TEXT, delimiter });
  // Without the mark, Excel takes UTF-8 for the system's own code page.
  return /\P{ASCII}/u.test(csv) ? `\uFEFF${csv}` : csv;
}

export function exampleOf({ id, first }: Doubt, { gradedOf }: Results): Mistake | undefined {
  const { mistakes } = gradedOf(first.grade)?.details[first.index] ?? {};
  return mistakes?.find((each) => each.id === id);
}

function expectedAndGot({
  whole,
  parts,
  cause,
  expected,
  got,
  hint = '',
}: Partial<Mistake> = {}): string[] {
  if (whole) return [whole.expected.join(' | '), whole.got.join(' | ')];
  const [wanted, printed] = [expected?.text ?? '', got?.text ?? hint];
  if (parts) return [wanted, printed];
  // Across from an extra or a missing line stands the next one, which is right.
  if (cause === 'extra-output') return [NO_LINE, printed];
  return [wanted, cause === 'missing-output' ? NO_LINE : hint];
}
