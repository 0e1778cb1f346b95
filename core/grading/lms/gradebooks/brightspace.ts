import { fullName, type GradebookFormat } from './format';

/** `Lab 1 Points Grade <Numeric MaxPoints:10 Weight:5>`. */
const ASSIGNMENT = /^(?<name>.+) Points Grade(?: <.*>)?$/i;

/** The export of Grades. It lacks the id that the download has, so students are matched by name. */
export const brightspace: GradebookFormat = {
  lms: 'brightspace',
  imported: /^(OrgDefinedId|Username|End-of-Line Indicator|.+ (Points|Text) Grade( <.*>)?)$/i,
  recognises: (table) => table.has('End-of-Line Indicator', 'OrgDefinedId'),

  personIn(row) {
    const cell = (title: string): string => row.cell(title).replace(/^#/, '');
    const schoolId = cell('OrgDefinedId');
    const login = cell('Username');
    const name = fullName(cell('Last Name'), cell('First Name'));
    return { name, id: login || schoolId, schoolId, login, email: cell('Email') };
  },

  columnOf(title) {
    const name = ASSIGNMENT.exec(title)?.groups?.name;
    const max = /MaxPoints:([\d.,]+)/i.exec(title)?.[1];
    return name === undefined ? undefined : { name, isAssignment: true, max };
  },
};
