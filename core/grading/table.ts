import { existsSync } from 'node:fs';
import { UsageError } from '../support/usage-error';
import { readSpreadsheet, type Spreadsheet } from './spreadsheet';

export interface TableRow {
  /** Its index in the spreadsheet. */
  at: number;
  /** Such as `results/review.csv, row 3`. */
  where: string;
  cells: string[];
  cell(title: string): string;
}

/** The rows of a spreadsheet that are not empty, from its header down, with every cell trimmed. */
export class Table {
  /** As many as the longest row has cells. */
  readonly titles: string[];
  readonly rows: TableRow[];
  readonly delimiter: string;

  constructor({ file, rows, delimiter }: Omit<Spreadsheet, 'save'>, start = 0) {
    const [header, ...body] = rows.flatMap((row, at) => {
      const cells = row.map(({ value }) => value.trim());
      const cell = (title: string): string => cells[this.indexOf(title)] ?? '';
      const where = `${file}, row ${at + 1}`;
      return at >= start && cells.some(Boolean) ? { at, where, cells, cell } : [];
    });
    const length = body.reduce((most, { cells }) => Math.max(most, cells.length), 0);
    this.titles = Object.assign(Array<string>(length).fill(''), header?.cells);
    this.rows = body;
    this.delimiter = delimiter;
  }

  /** Where the first of these titles stands, in any letter case, or -1. */
  indexOf(...wanted: string[]): number {
    return this.titles.findIndex((title) =>
      wanted.some((each) => each.toLowerCase() === title.toLowerCase()),
    );
  }

  has(...wanted: string[]): boolean {
    return this.indexOf(...wanted) >= 0;
  }
}

/** A file that the instructor edits, which may have a title above its header. One that is not there has no rows. */
export function readTable(file: string, required: readonly string[]): Table {
  if (!existsSync(file)) return emptyTable();
  // The first separator in the file may only be a comma in that title.
  for (const separators of [/[,;\t]/, /;/, /\t/, /,/]) {
    const sheet = readSpreadsheet(file, separators);
    const start = sheet.rows.findIndex((row) =>
      required.every((title) => row.some(({ value }) => value.trim().toLowerCase() === title)),
    );
    if (start >= 0) return new Table(sheet, start);
  }
  const table = new Table(readSpreadsheet(file, /[,;\t]/));
  const missing = required.find((title) => table.titles.length > 0 && !table.has(title));
  if (!missing) return table;
  throw new UsageError(
    `${file} has no column "${missing}". A row above the others must hold the titles ${required.join(' and ')}.`,
  );
}

export function emptyTable(): Table {
  return new Table({ file: '', rows: [], delimiter: ',' });
}
