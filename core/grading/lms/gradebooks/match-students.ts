import { groupBy } from '../../../support/group-by';
import { someOf } from '../../../support/words';
import type { Student } from '../submission';
import { lettersOf, type GradebookFormat, type Person } from './format';

export interface RosterMatch {
  student: Student;
  people: Person[];
  /** Whether these all get the score, as a group does. Otherwise it could be any one of them. */
  isCertain: boolean;
}

type Finder = (key?: string) => Person[];

/** Finds each student's rows: by the LMS's own id if it is there, else by the surest sign that fits. */
export function matchStudents(
  students: readonly Student[],
  people: readonly Person[],
  format: GradebookFormat,
): { matches: RosterMatch[]; warnings: string[] } {
  const finder = (keysOf: (person: Person) => string[]): Finder => {
    const pairs = people.flatMap((person) =>
      [...new Set(keysOf(person))].map((key) => ({ key, person })),
    );
    const index = groupBy(pairs, ({ key }) => key.toLowerCase());
    const find: Finder = (key) =>
      (key ? (index.get(key.toLowerCase()) ?? []) : []).map(({ person }) => person);
    // A spreadsheet drops the zeros that an id starts with.
    return (key) => (find(key)[0] ? find(key) : find(key?.replace(/^0+(?=\d+$)/, '')));
  };
  const bySchoolId = finder(({ schoolId }) => [schoolId]);
  const byLogin = finder(({ login, email }) => [login, email]);
  const byMailbox = finder(({ email }) => [mailboxOf(email)]);
  const byName = finder(({ name }) => [name, name.split(',').reverse().join('')].map(lettersOf));
  const columns = { 'school ids': bySchoolId, logins: byLogin, ids: finder(({ id }) => [id]) };

  const isOwn = ({ idFrom }: Student): boolean => idFrom === format.lms && !!format.rowsFor;
  // A folder may be named by an id, a login or a name.
  const codeOf = ({ code, name }: Student): string => code ?? name;
  const { fitOf, warnings } = chooseIdColumn(
    students.filter((student) => !isOwn(student)).map(codeOf),
    columns,
  );

  const findByLogin: Finder = (login) => (byLogin(login)[0] ? byLogin(login) : byMailbox(login));
  const prefix = prefixOfLogins(students, findByLogin);
  const loginOf = ({ login, name }: Student): string | undefined =>
    login ?? (prefix && name.startsWith(prefix) ? name.slice(prefix.length) : undefined);

  const matches = students.map((student): RosterMatch => {
    const { id, name, idFrom, email } = student;
    if (isOwn(student))
      return { student, people: format.rowsFor?.(student, people) ?? [], isCertain: true };
    // Another LMS's number means nothing here, but Blackboard's id is a login.
    const login = idFrom === 'blackboard' ? id : email;
    const { fitting, isTied } = fitOf(codeOf(student));
    const signs = [
      bySchoolId(idFrom ? undefined : id),
      byLogin(login),
      byLogin(login && mailboxOf(login)),
      isTied ? [] : fitting,
      byMailbox(/\D/.test(name) ? name : undefined),
      byName(lettersOf(name)),
      findByLogin(loginOf(student)),
    ].filter((found) => found.length > 0);
    const only = signs.find((found) => found.length === 1);
    return { student, people: only ?? signs[0] ?? fitting, isCertain: only !== undefined };
  });
  return { matches, warnings };
}

/**
 * `lab-1-` for the folders `lab-1-ann` and `lab-1-bo-kim` of GitHub Classroom. Both parts may hold hyphens,
 * so it is the start of most names that leaves the most logins. A tie settles nothing.
 */
function prefixOfLogins(students: readonly Student[], find: Finder): string | undefined {
  const names = students.flatMap(({ name, id, email }) => (id || email ? [] : name));
  const splits = names.flatMap((name) =>
    Array.from(name.matchAll(/-/g), ({ index }) => ({
      prefix: name.slice(0, index + 1),
      isLogin: find(name.slice(index + 1)).length > 0,
    })),
  );
  const [best, second] = [...groupBy(splits, ({ prefix }) => prefix)]
    // Alone, `mary-kim` is more likely a person than kim's work on the assignment `mary`.
    .filter(([prefix, own]) => own.length > names.length / 2 && (own[1] || /\d/.test(prefix)))
    .map(([prefix, own]) => ({ prefix, logins: own.filter(({ isLogin }) => isLogin).length }))
    .sort((a, b) => b.logins - a.logins);
  return best && best.logins > (second?.logins ?? 0) ? best.prefix : undefined;
}

/** `1002` may be one student's school id and another's Canvas id, so the column that fits most of the class decides. */
function chooseIdColumn(
  codes: readonly string[],
  columns: Record<string, Finder>,
): { fitOf(code: string): { fitting: Person[]; isTied: boolean }; warnings: string[] } {
  const all = Object.entries(columns).map(([title, find]) => ({ title, find }));
  const fitsIn = (some: typeof all, code: string): Person[] => [
    ...new Set(some.flatMap(({ find }) => find(code))),
  ];
  const unclear = new Set(codes.filter((code) => !/\D/.test(code) || fitsIn(all, code)[1]));
  const sizes = all.map(({ find }) => [...unclear].filter((code) => find(code)[0]).length);
  const best = all.filter((_, index) => sizes[index] === Math.max(...sizes));
  const differs = (some: typeof all, code: string): boolean =>
    best.some(({ find }) => find(code).length < fitsIn(some, code).length);

  const disputed = [...unclear].filter((code) => differs(all, code));
  const choice = disputed.some((code) => differs(best, code))
    ? `Its ${best.map(({ title }) => title).join(' and ')} fit equally many, so name the submissions by login.`
    : `Its ${best[0]?.title} fit the most, and were used for all.`;
  return {
    fitOf: (code) => ({
      fitting: fitsIn(unclear.has(code) ? best : all, code),
      isTied: unclear.has(code) && differs(best, code),
    }),
    warnings: disputed[0]
      ? [`Two columns of the gradebook fit differently for ${someOf(disputed, 5)}. ${choice}`]
      : [],
  };
}

function mailboxOf(email: string): string {
  return email.replace(/@.*/, '');
}
