import { groupBy } from '../../../support/group-by';
import type { Student } from '../submission';
import { lettersOf, type GradebookFormat, type Person } from './format';

export interface Match {
  student: Student;
  people: Person[];
  /** Whether these all get the score, as a group does. Otherwise it could be any one of them. */
  isCertain: boolean;
}

/** Finds each student's rows: by the LMS's own id if it is there, else by the surest sign that fits. */
export function matchStudents(
  students: readonly Student[],
  people: readonly Person[],
  format: GradebookFormat,
): Match[] {
  const finder = (keysOf: (person: Person) => string[]): ((key?: string) => Person[]) => {
    const pairs = people.flatMap((person) =>
      [...new Set(keysOf(person))].map((key) => ({ key, person })),
    );
    const index = groupBy(pairs, ({ key }) => key.toLowerCase());
    return (key) => (key ? (index.get(key.toLowerCase()) ?? []) : []).map(({ person }) => person);
  };
  const byId = finder(({ id }) => [id]);
  const bySchoolId = finder(({ schoolId }) => [schoolId]);
  const byLogin = finder(({ login, email }) => [login, email]);
  const byMailbox = finder(({ email }) => [mailboxOf(email)]);
  const byName = finder(({ name }) => [name, name.split(',').reverse().join('')].map(lettersOf));

  return students.map((student) => {
    const { name, idFrom, email } = student;
    if (idFrom === format.lms && format.rowsFor)
      return { student, people: format.rowsFor(student, people), isCertain: true };
    // Another LMS's number means nothing here, but Blackboard's id is a login.
    const schoolId = idFrom ? undefined : student.id;
    const login = idFrom === 'blackboard' ? student.id : email;
    // A folder may be named by an id, a login or a name.
    const signs = [
      bySchoolId(schoolId),
      byLogin(login),
      byLogin(login && mailboxOf(login)),
      ...[byId, bySchoolId, byLogin, byMailbox].map((find) => find(name)),
      // A spreadsheet drops the zeros that an id starts with.
      bySchoolId((schoolId ?? name).replace(/^0+(?=\d+$)/, '')),
      byName(lettersOf(name)),
    ].filter((found) => found.length > 0);
    const only = signs.find((found) => found.length === 1);
    return { student, people: only ?? signs[0] ?? [], isCertain: only !== undefined };
  });
}

function mailboxOf(email: string): string {
  return email.replace(/@.*/, '');
}
