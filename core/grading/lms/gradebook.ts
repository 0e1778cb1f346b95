import { groupBy } from '../../support/group-by';
import { UsageError } from '../../support/usage-error';
import { labelOf } from '../grade';
import { readSpreadsheet, type Cell } from './spreadsheet';
import type { Student } from './submission';

const IDENTITY_COLUMNS = ['ID', 'SIS User ID', 'SIS Login ID'];

/** An instructor's Canvas export, matched with the class. */
export interface Gradebook {
  /** What the instructor should know before grading starts. */
  warnings: string[];
  /** The export with the column filled, and every other cell as it was. */
  fill(scores: ReadonlyMap<Student, number>): Buffer;
}

export function openGradebook(
  file: string,
  columnName: string,
  students: readonly Student[],
  maxScore: number,
): Gradebook {
  const { rows, delimiter, save } = readSpreadsheet(file);
  const header = rows.find((row) => row.some(({ value }) => value !== '')) ?? [];
  const titles = header.map(({ value }) => value.trim());
  const folded = titles.map((title) => title.toLowerCase());
  const indexOf = (title: string): number => folded.indexOf(title.toLowerCase());
  if (indexOf('ID') < 0) {
    throw new UsageError(
      `${file} has no ID column, so it is not a Canvas gradebook. Its columns are: ${titles.join(', ') || 'none'}.`,
    );
  }
  const column = findColumn(file, titles, columnName);
  const cell = (row: Cell[], title: string): string => row[indexOf(title)]?.value.trim() ?? '';
  const nameIn = (row: Cell[]): string =>
    cell(row, 'Student') || `${cell(row, 'LastName')}, ${cell(row, 'FirstName')}`;
  const people = rows.filter((row) => row !== header && cell(row, 'ID') !== '');

  const indexes = [
    ...IDENTITY_COLUMNS.map((title) => groupBy(people, (row) => cell(row, title).toLowerCase())),
    groupBy(people, (row) => lettersOf(nameIn(row))),
    groupBy(people, (row) => lettersOf(nameIn(row).split(',').reverse().join(''))),
  ];
  function rowOf({ name, id, email, isCanvasUser }: Student): Cell[] | undefined {
    const only = (index: number, key?: string): Cell[] | undefined => {
      const found = key ? indexes[index]?.get(key.toLowerCase()) : undefined;
      return found?.length === 1 ? found[0] : undefined;
    };
    if (isCanvasUser) return only(0, id);
    // A folder may be named by an id, a login or a name.
    const byId =
      only(1, id) ??
      only(2, email) ??
      only(2, email?.split('@')[0]) ??
      only(0, name) ??
      only(1, name) ??
      only(2, name);
    return byId ?? only(3, lettersOf(name)) ?? only(4, lettersOf(name));
  }
  const byRow = groupBy(students, rowOf);
  const isExcused = (row: Cell[]): boolean => /^ex$/i.test(row[column]?.value.trim() ?? '');
  const possible =
    rows.find((row) => /points possible/i.test(row[0]?.value ?? ''))?.[column]?.value.trim() ?? '';
  if (/read only/i.test(possible)) {
    throw new UsageError(
      `Canvas works out "${titles[column]}" itself. Name the assignment's column.`,
    );
  }
  const usesDecimalComma =
    delimiter !== ',' && rows.some((row) => row.some(({ value }) => /^\d+,\d{1,2}$/.test(value)));

  const warn = (what: string, names: readonly string[] = []): string[] =>
    names.length > 0 ? [`${what}: ${names.join('; ')}`] : [];
  const rowNames = (test: (row: Cell[]) => boolean): string[] =>
    people.filter(test).map((row) => `${nameIn(row)} (${cell(row, 'ID')})`);
  return {
    warnings: [
      ...warn('Handed in, but not in the gradebook', byRow.get(undefined)?.map(labelOf)),
      ...warn(
        'In the gradebook, but with no submission (left as they are)',
        rowNames((row) => !byRow.has(row)),
      ),
      ...warn(
        'Matched by several submissions (left as they are)',
        rowNames((row) => (byRow.get(row)?.length ?? 0) > 1),
      ),
      ...warn(
        'Excused (left as EX)',
        rowNames((row) => byRow.has(row) && isExcused(row)),
      ),
      ...(possible !== '' && Number(possible.replace(',', '.')) !== maxScore
        ? [
            `The column is out of ${possible}, but the suite is out of ${maxScore}. Scores are not scaled.`,
          ]
        : []),
    ],
    fill: (scores) =>
      save(
        rows.map((row) => {
          const [student, another] = byRow.get(row) ?? [];
          const score = student && !another && !isExcused(row) ? scores.get(student) : undefined;
          if (score === undefined) return row;
          const value = usesDecimalComma ? String(score).replace('.', ',') : String(score);
          return Array.from({ length: Math.max(row.length, column + 1) }, (_, index) => {
            const old = row[index] ?? { value: '', quoted: false };
            return index === column ? { ...old, value } : old;
          });
        }),
      ),
  };
}

function findColumn(file: string, titles: readonly string[], name: string): number {
  const withoutId = (title: string): string => title.replace(/ \(\d+\)$/, '').toLowerCase();
  const reserved = [...IDENTITY_COLUMNS, 'Student', 'Section', ''].map((title) =>
    title.toLowerCase(),
  );
  const assignments = titles.filter((title) => !reserved.includes(title.toLowerCase()));
  const wanted = name.trim();
  const exact = assignments.filter((title) => title === wanted);
  // Two different ids are two different assignments.
  const loose = assignments.filter(
    (title) =>
      withoutId(title) === wanted.toLowerCase() || title.toLowerCase() === withoutId(wanted),
  );
  const [found, ...others] = exact.length > 0 ? exact : loose;
  if (found !== undefined && others.length === 0) return titles.indexOf(found);
  const [problem, choices] =
    found === undefined
      ? ['no assignment column', assignments]
      : ['several columns', [found, ...others]];
  throw new UsageError(
    `${file} has ${problem} named "${name}". Give --column one of:\n${choices.map((title) => `  ${title}`).join('\n')}`,
  );
}

function lettersOf(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}
