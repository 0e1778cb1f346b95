import { cellOf, fullName, indexOf, type GradebookFormat } from './format';

const IDENTITY =
  /^(Student|LastName|FirstName|ID|SIS (User|Login) ID|Integration ID|Root Account|Section|)$/i;

/** The export of Grades. An assignment is headed like `Lab 1 (98765)`. */
export const canvas: GradebookFormat = {
  lms: 'canvas',
  recognises: (table) => indexOf(table, 'ID') >= 0,

  people: (table) =>
    table.rows.flatMap((cells, row) => {
      const cell = (title: string): string => cellOf(table, cells, title);
      const name = cell('Student') || fullName(cell('LastName'), cell('FirstName'));
      const [id, schoolId, login] = [cell('ID'), cell('SIS User ID'), cell('SIS Login ID')];
      return id === '' ? [] : { row, name, id, schoolId, login, email: login };
    }),

  columns({ titles, rows }) {
    const possible = rows.find((cells) => cells.some((cell) => /^points possible$/i.test(cell)));
    const hasIds = titles.some((title) => /\(\d+\)$/.test(title));
    return titles.flatMap((title, index) => {
      if (IDENTITY.test(title)) return [];
      const [name, max] = [title.replace(/ \(\d+\)$/, ''), possible?.[index]];
      const refusal = /read only/i.test(max ?? '')
        ? `Canvas works out "${title}" itself. Name the assignment's column.`
        : undefined;
      return {
        index,
        title,
        name,
        max,
        refusal,
        isAssignment: !refusal && (!hasIds || name !== title),
      };
    });
  },

  rowsFor: (student, people) => people.filter(({ id }) => id === student.id),
};
