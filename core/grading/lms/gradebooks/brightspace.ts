import { cellOf, fullName, indexOf, type GradebookFormat } from './format';

/** `Lab 1 Points Grade <Numeric MaxPoints:10 Weight:5>`. */
const ASSIGNMENT = /^(?<name>.+) Points Grade(?: <.*>)?$/i;

/** The export of Grades. It lacks the id that the download has, so students are matched by name. */
export const brightspace: GradebookFormat = {
  lms: 'brightspace',
  recognises: (table) => indexOf(table, 'End-of-Line Indicator', 'OrgDefinedId') >= 0,

  people: (table) =>
    table.rows.flatMap((cells, row) => {
      const cell = (title: string): string => cellOf(table, cells, title).replace(/^#/, '');
      const [schoolId, login, email] = [cell('OrgDefinedId'), cell('Username'), cell('Email')];
      const name = fullName(cell('Last Name'), cell('First Name'));
      const id = login || schoolId;
      return id === '' ? [] : { row, name, id, schoolId, login, email };
    }),

  columns: ({ titles }) =>
    titles.flatMap((title, index) => {
      const name = ASSIGNMENT.exec(title)?.groups?.name;
      const max = /MaxPoints:([\d.,]+)/i.exec(title)?.[1];
      return name === undefined ? [] : { index, title, name, isAssignment: true, max };
    }),
};
