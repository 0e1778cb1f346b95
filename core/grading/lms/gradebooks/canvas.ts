import { fullName, type GradebookFormat } from './format';

const IDENTITY =
  /^(Student|LastName|FirstName|ID|SIS (User|Login) ID|Integration ID|Root Account|Section|)$/i;

const TOTAL = /\b(Current|Final) (Score|Points|Grade)$/;

/** The export of Grades. An assignment is headed like `Lab 1 (98765)`. */
export const canvas: GradebookFormat = {
  lms: 'canvas',
  notAssigned: /^n\/a$/i,
  recognises: (table) => table.has('ID'),

  personIn({ cell }) {
    const name = cell('Student') || fullName(cell('LastName'), cell('FirstName'));
    const login = cell('SIS Login ID');
    return { name, id: cell('ID'), schoolId: cell('SIS User ID'), login, email: login };
  },

  columnOf(title, index, { titles, rows }) {
    if (IDENTITY.test(title)) return undefined;
    const possible = rows.find(({ cells }) =>
      cells.some((cell) => /^points possible$/i.test(cell)),
    );
    const name = title.replace(/ \(\d+\)$/, '');
    const max = possible?.cells[index];
    const refusal = `Canvas works out "${title}" itself. Name the assignment's column.`;
    if (/read only/i.test(max ?? '') || TOTAL.test(title))
      return { name, isAssignment: false, refusal };
    const hasIds = titles.some((each) => /\(\d+\)$/.test(each));
    return { name, max, isAssignment: !hasIds || name !== title };
  },

  rowsFor: (student, people) => people.filter(({ id }) => id === student.id),
};
