import { existsSync } from 'node:fs';
import { UsageError } from '../../support/usage-error';
import { readSpreadsheet } from '../spreadsheet';

/** A file that the instructor edits. */
export interface Table {
  /** As many as the longest row has cells. */
  titles: string[];
  rows: TableRow[];
  delimiter: string;
}

export interface TableRow {
  /** Such as `results/review.csv, row 3`. */
  where: string;
  cells: string[];
  cell(title: string): string;
}

/** Reads it as a spreadsheet or an editor saves it. A file that is not there has no rows. */
export function readTable(file: string, required: readonly string[]): Table {
  if (!existsSync(file)) return { titles: [], rows: [], delimiter: ',' };
  const { rows, delimiter } = readSpreadsheet(file, /[,;\t]/);
  const [header, ...body] = rows
    .map((row, index) => ({ number: index + 1, cells: row.map(({ value }) => value.trim()) }))
    .filter(({ cells }) => cells.some(Boolean));
  const width = rows.reduce((most, { length }) => Math.max(most, length), 0);
  const titles = Array.from({ length: width }, (_, index) => header?.cells[index] ?? '');
  const indexOf = (title: string): number =>
    titles.findIndex((each) => each.toLowerCase() === title);
  const missing = required.find((title) => header && indexOf(title) < 0);
  if (missing) {
    throw new UsageError(
      `${file} has no column "${missing}". Its first row must hold the titles ${required.join(' and ')}.`,
    );
  }
  return {
    titles,
    delimiter,
    rows: body.map(({ number, cells }) => ({
      where: `${file}, row ${number}`,
      cells,
      cell: (title) => cells[indexOf(title)] ?? '',
    })),
  };
}
