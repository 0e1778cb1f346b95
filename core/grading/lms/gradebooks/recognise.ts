import { UsageError } from '../../../support/usage-error';
import type { Spreadsheet } from '../../spreadsheet';
import { Table } from '../../table';
import { blackboard } from './blackboard';
import { brightspace } from './brightspace';
import { canvas } from './canvas';
import type { GradebookFormat } from './format';
import { moodle } from './moodle';

/** Brightspace has a Username too, and Moodle in German an ID. */
const FORMATS = [brightspace, blackboard, moodle, canvas];
const MOST_ROWS_ABOVE_HEADER = 20;

/** Finds the header, and the LMS that writes it. */
export function recognise(sheet: Spreadsheet): { format: GradebookFormat; table: Table } {
  for (let start = 0; start < MOST_ROWS_ABOVE_HEADER; start++) {
    const table = new Table(sheet, start);
    const format = FORMATS.find(({ recognises }) => recognises(table));
    if (format) return { format, table };
  }
  const titles = new Table(sheet).titles.filter(Boolean).join(', ') || 'none';
  throw new UsageError(
    `${sheet.file} has no ID column (Canvas), Identifier (Moodle), Username (Blackboard) or OrgDefinedId (Brightspace). Its columns are: ${titles}. Give the gradebook as your LMS exports it.`,
  );
}
