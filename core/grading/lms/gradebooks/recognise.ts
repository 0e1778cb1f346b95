import { UsageError } from '../../../support/usage-error';
import { blackboard } from './blackboard';
import { brightspace } from './brightspace';
import { canvas } from './canvas';
import type { GradebookFormat, Table } from './format';
import { moodle } from './moodle';

/** Brightspace has a Username too, and Moodle in German an ID. */
const FORMATS = [brightspace, blackboard, moodle, canvas];
const MOST_ROWS_ABOVE_HEADER = 20;

/** Finds the header, and the LMS that writes it. `start` is the index of the table's first row. */
export function recognise(
  file: string,
  rows: readonly string[][],
): { format: GradebookFormat; table: Table; start: number } {
  for (const [index, titles] of rows.slice(0, MOST_ROWS_ABOVE_HEADER).entries()) {
    const table = { titles, rows: rows.slice(index + 1) };
    const format = FORMATS.find(({ recognises }) => recognises(table));
    if (format) return { format, table, start: index + 1 };
  }
  const titles = rows.find((row) => row.some(Boolean))?.join(', ') ?? 'none';
  throw new UsageError(
    `${file} has no ID column (Canvas), Identifier (Moodle), Username (Blackboard) or OrgDefinedId (Brightspace). Its columns are: ${titles}. Give the gradebook as your LMS exports it.`,
  );
}
