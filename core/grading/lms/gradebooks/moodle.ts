import type { Table } from '../../table';
import { lettersOf, type GradebookFormat, type Person } from './format';

/** `Participant 123`, or in German `Teilnehmer/in123`. */
const IDENTIFIER = /^(\D+)(\d+)$/;

/** The offline grading worksheet. Its titles are translated, so columns are found by their places. */
export const moodle: GradebookFormat = {
  lms: 'moodle',
  wantsDecimalPoint: true,
  adviceOnRepeat:
    'Moodle skips a grade that has changed since the worksheet was downloaded. If you have imported this one before, download it anew, or tick the box that allows updating more recently modified records.',
  adviceOnZeros: "Moodle's import may skip a grade of 0, so enter it by hand for",
  recognises: (table) =>
    table.has('Identifier') ||
    (table.titles.some((title) => /[(（]\D+[)）]$/.test(title)) &&
      /^\D{3,}\d+$/.test(table.rows[0]?.cells[0] ?? '') &&
      !table.has('Student', 'Username', 'OrgDefinedId')),

  personIn({ cells, cell }, table) {
    const start = Math.max(table.indexOf('Identifier'), 0);
    // Under a translated title, only its place says that a column may hold the groups.
    const group = table.has('Identifier') ? table.indexOf('Group') : gradeColumn(table) - 1;
    const isBlind = table.indexOf('Status') === start + 1;
    const [, pseudonym = '', id = ''] = IDENTIFIER.exec(cells[start] ?? '') ?? [];
    return {
      id,
      pseudonym,
      name: cell('Full name') || (isBlind ? '' : (cells[start + 1] ?? '')),
      schoolId: cell('ID number'),
      login: cell('Username'),
      email: cells.find((text) => /^\S+@\S+$/.test(text)) ?? '',
      ...(group > start + 1 && { group: cells[group] ?? '' }),
    };
  },

  columnOf(name, index, table) {
    const grade = gradeColumn(table);
    if (grade >= 0 ? index !== grade : index === 0) return undefined;
    // The next column holds the maximum, or else the steps of a scale, a line each.
    const next = table.rows.map(({ cells }) => cells[index + 1]).find(Boolean) ?? '';
    const isScale = table.titles[index + 1] === 'Scale' || next.includes('\n');
    const refusal = isScale
      ? 'This assignment is graded on a scale, and Moodle would skip a number. Set its grade type to Point.'
      : undefined;
    return { name, isAssignment: true, max: /^[\d.,]+$/.exec(next)?.[0], refusal };
  },

  rowsFor({ name, id }, people) {
    const letters = lettersOf(name);
    const members = people.filter(({ group }) => group && lettersOf(group) === letters);
    if (members.length > 0) return members;
    // A group's number may be some participant's too. Older versions put the group before the name.
    const isNamed = (person: Person): boolean =>
      [person.name, person.pseudonym].some((each) => each && letters.endsWith(lettersOf(each)));
    return people.filter(
      (person) => person.id === id && (person.group === undefined || isNamed(person)),
    );
  },
};

/** `Last modified (grade)` holds the title of the grade's column, in most languages. */
function gradeColumn(table: Table): number {
  const quoted = table.titles.flatMap((title) => /[(（](\D+)[)）]$/.exec(title)?.[1] ?? []);
  return table.indexOf('Grade', ...quoted);
}
