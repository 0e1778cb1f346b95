import { fullName, type GradebookFormat } from './format';

/** `Lab 1 [Total Pts: 100 Score] |123456`. A column that Blackboard works out says `up to 100`. */
const ASSIGNMENT = /^(?<name>.*?)\s*(?:\[(?<details>[^[\]]*:[^[\]]*)\]\s*(?:\|\d+)?|\|\d+)$/;
/** `Percentage`, and `Prozentsatz`, `Pourcentage` or `Porcentaje`. */
const PERCENTAGE = /p(er|ro|our|or)[cz]ent|%/i;
const IDENTITY = /^((Last|First) Name|Username|Student ID|Last Access|Availability|)$/i;
/** Where the titles are translated, these are still the first four columns. */
const FIRST_COLUMNS = ['Last Name', 'First Name', 'Username', 'Student ID'];

/** The download of the Grade Center or the Gradebook. */
export const blackboard: GradebookFormat = {
  lms: 'blackboard',
  recognises: (table) =>
    (table.titles.filter(Boolean).length > 1 &&
      table.titles.some((title) => /\|\d+$/.test(title))) ||
    (table.has('Username') && !table.has('ID')),

  personIn({ cells, cell }, table) {
    const [last, first, login = '', schoolId = ''] = table.has('Username')
      ? FIRST_COLUMNS.map(cell)
      : cells;
    return { name: fullName(last, first), id: login, schoolId, login, email: cell('Email') };
  },

  columnOf(title) {
    if (IDENTITY.test(title)) return undefined;
    const { name = title, details = '' } = ASSIGNMENT.exec(title)?.groups ?? {};
    const refusal = `Blackboard works out "${name}" itself. Name the assignment's column.`;
    if (details.includes('up to')) return { name, isAssignment: false, refusal };
    const isAssignment = name !== title && !details.endsWith(' Text');
    const isPercentage = PERCENTAGE.test(details);
    return { name, isAssignment, isPercentage, max: /\d[\d.,]*/.exec(details)?.[0] };
  },

  rowsFor: ({ id = '', possibleIds = [id] }, people) =>
    possibleIds
      .map((each) => people.filter(({ login }) => login.toLowerCase() === each.toLowerCase()))
      .find((found) => found.length > 0) ?? [],
};
