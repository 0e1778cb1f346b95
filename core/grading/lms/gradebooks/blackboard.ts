import { cellOf, fullName, indexOf, type GradebookFormat, type Table } from './format';

/** `Lab 1 [Total Pts: 100 Score] |123456`. A column that Blackboard works out says `up to 100`. */
const ASSIGNMENT = /^(?<name>.*?)\s*(?:\[(?<details>[^[\]]*:[^[\]]*)\]\s*(?:\|\d+)?|\|\d+)$/;
const IDENTITY = /^((Last|First) Name|Username|Student ID|Last Access|Availability|)$/i;

/** The download of the Grade Center or the Gradebook. */
export const blackboard: GradebookFormat = {
  lms: 'blackboard',
  recognises: (table) =>
    (table.titles.length > 1 && table.titles.some((title) => /\|\d+$/.test(title))) ||
    (indexOf(table, 'Username') >= 0 && indexOf(table, 'ID') < 0),

  people: (table) =>
    table.rows.flatMap((cells, row) => {
      const [last, first, login = '', schoolId = ''] = identityOf(table, cells);
      const email = cellOf(table, cells, 'Email');
      return login === ''
        ? []
        : { row, name: fullName(last, first), id: login, schoolId, login, email };
    }),

  columns: ({ titles }) =>
    titles.flatMap((title, index) => {
      if (IDENTITY.test(title)) return [];
      const { name, details = '' } = ASSIGNMENT.exec(title)?.groups ?? {};
      const refusal = details.includes('up to')
        ? `Blackboard works out "${name}" itself. Name the assignment's column.`
        : undefined;
      const isAssignment = name !== undefined && !refusal && !details.endsWith(' Text');
      const max = /\d[\d.,]*/.exec(details)?.[0];
      const warning = details.endsWith(' Percentage')
        ? `"${name}" shows a percentage, and is filled with points. Set its display to Score and download it again, or check one grade after the upload.`
        : undefined;
      return { index, title, name: name ?? title, isAssignment, max, refusal, warning };
    }),

  rowsFor: ({ id = '', possibleIds = [id] }, people) =>
    possibleIds
      .map((username) =>
        people.filter(({ login }) => login.toLowerCase() === username.toLowerCase()),
      )
      .find((found) => found.length > 0) ?? [],
};

/** Where the titles are translated, these are still the first four columns. */
function identityOf(table: Table, cells: string[]): string[] {
  if (indexOf(table, 'Username') < 0) return cells;
  return ['Last Name', 'First Name', 'Username', 'Student ID'].map((title) =>
    cellOf(table, cells, title),
  );
}
