import {
  cellOf,
  indexOf,
  lettersOf,
  type GradebookFormat,
  type Person,
  type Table,
} from './format';

/** `Participant 123`, or in German `Teilnehmer/in123`. */
const IDENTIFIER = /^(\D+)(\d+)$/;

/** The offline grading worksheet. Its titles are translated, so columns are found by their places. */
export const moodle: GradebookFormat = {
  lms: 'moodle',
  wantsDecimalPoint: true,
  adviceOnRepeat:
    'Moodle skips a grade that has changed since the worksheet was downloaded. If you have imported this one before, download it anew, or tick the box that allows updating more recently modified records.',
  recognises: (table) =>
    indexOf(table, 'Identifier') >= 0 ||
    (table.titles.some((title) => /[(（]\D+[)）]$/.test(title)) &&
      /^\D{3,}\d+$/.test(table.rows.find((cells) => cells.some(Boolean))?.[0] ?? '') &&
      indexOf(table, 'Student', 'Username', 'OrgDefinedId') < 0),

  people(table) {
    const start = Math.max(indexOf(table, 'Identifier'), 0);
    // Under a translated title, only its place says that a column may hold the groups.
    const isTranslated = indexOf(table, 'Identifier') < 0;
    const group = isTranslated ? gradeColumn(table) - 1 : indexOf(table, 'Group');
    // Blind marking leaves the name out.
    const named = indexOf(table, 'Status') === start + 1 ? -1 : start + 1;
    return table.rows.flatMap((cells, row) => {
      const [, pseudonym = '', id] = IDENTIFIER.exec(cells[start] ?? '') ?? [];
      if (id === undefined) return [];
      return {
        row,
        id,
        pseudonym,
        name: cellOf(table, cells, 'Full name') || (cells[named] ?? ''),
        schoolId: cellOf(table, cells, 'ID number'),
        login: cellOf(table, cells, 'Username'),
        email: cells.find((cell) => /^\S+@\S+$/.test(cell)) ?? '',
        ...(group > start + 1 && { group: cells[group] ?? '' }),
      };
    });
  },

  columns(table) {
    const grade = gradeColumn(table);
    return table.titles.flatMap((title, index) => {
      if (grade >= 0 ? index !== grade : index === 0) return [];
      // The next column holds the maximum, or else the steps of a scale, a line each.
      const next = table.rows.map((cells) => cells[index + 1]).find(Boolean) ?? '';
      const isScale = table.titles[index + 1] === 'Scale' || next.includes('\n');
      const refusal = isScale
        ? 'This assignment is graded on a scale, and Moodle would skip a number. Set its grade type to Point.'
        : undefined;
      const max = /^[\d.,]+$/.test(next) ? next : undefined;
      return { index, title, name: title, isAssignment: true, max, refusal };
    });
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
  return indexOf(table, 'Grade', ...quoted);
}
