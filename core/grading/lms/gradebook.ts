import { groupBy } from '../../support/group-by';
import { UsageError } from '../../support/usage-error';
import { chooseColumn } from './gradebooks/choose-column';
import type { Column, Person } from './gradebooks/format';
import { matchStudents } from './gradebooks/match-students';
import { recognise } from './gradebooks/recognise';
import { readSpreadsheet, type Cell } from '../spreadsheet';
import { labelOf, type Student } from './submission';

const NO_SCORE = /^(-?|n\/a|needs grading|in progress)$/i;

export interface GradebookOptions {
  file: string;
  /** Needed only where the gradebook has several assignments. */
  column?: string | undefined;
  students: readonly Student[];
  /** The suite's points. */
  maxScore: number;
  /** What full marks are worth in the gradebook. */
  scaleTo?: number | undefined;
}

/** An instructor's export from an LMS, matched with the class. */
export interface Gradebook {
  /** What the instructor should know before grading starts. */
  warnings: string[];
  /** Those in the gradebook who handed in nothing. */
  absent: string[];
  adviceOnRepeat: string | undefined;
  /**
   * The export with the column filled from scores in the suite's points, and all else as it was.
   * A `settled` student's cell is filled only if it holds no score, or one of those given.
   */
  fill(
    scores: ReadonlyMap<Student, number | undefined>,
    settled?: ReadonlyMap<Student, readonly number[]>,
  ): { bytes: Buffer; warnings: string[] };
}

export function openGradebook(options: GradebookOptions): Gradebook {
  const { file, students, maxScore, scaleTo } = options;
  const { rows, delimiter, save } = readSpreadsheet(file);
  const values = rows.map((row) => row.map(({ value }) => value.trim()));
  const { format, table, start } = recognise(file, values);
  const column = chooseColumn(file, format.columns(table), options.column);
  const people = format.people(table);
  if (
    students.some(({ idFrom, code }) => idFrom === 'brightspace' && !code) &&
    people[0] &&
    people.every(({ name }) => !name)
  ) {
    throw new UsageError(
      `${file} has no names, and Brightspace's download can be matched by name alone. Export it again with Last Name and First Name.`,
    );
  }

  const { matches, warnings } = matchStudents(students, people, format);
  const claims = groupBy(
    matches.flatMap((match) => match.people.map((person) => ({ ...match, person }))),
    ({ person }) => person,
  );
  const isAbsent = (person: Person): boolean => !claims.has(person);
  const isNamesake = (person: Person): boolean =>
    !!claims.get(person)?.some((each) => !each.isCertain);
  const isContested = (person: Person): boolean => !isNamesake(person) && !!claims.get(person)?.[1];
  const isExcused = (person: Person): boolean =>
    claims.has(person) && /^ex$/i.test(table.rows[person.row]?.[column.index] ?? '');
  const labels = (test: (person: Person) => boolean): string[] =>
    people.filter(test).map(labelOfRow);
  const strangers = matches.flatMap((match) => (match.people[0] ? [] : labelOf(match.student)));

  const usesDecimalComma =
    !format.wantsDecimalPoint &&
    delimiter !== ',' &&
    values.flat().some((value) => /^\d+,\d{1,2}$/.test(value));
  function textOf(score: number): string {
    const scaled =
      scaleTo === undefined ? score : Number(((score * scaleTo) / (maxScore || 1)).toFixed(2));
    return usesDecimalComma ? String(scaled).replace('.', ',') : String(scaled);
  }

  return {
    absent: labels(isAbsent),
    adviceOnRepeat: format.adviceOnRepeat,
    warnings: [
      ...warnings,
      ...listed('Handed in, but not in the gradebook', strangers),
      ...listed('In the gradebook, but with no submission (left as they are)', labels(isAbsent)),
      ...listed(
        'With the same name or id, so not told apart (left as they are)',
        labels(isNamesake),
      ),
      ...listed('Matched by several submissions (left as they are)', labels(isContested)),
      ...listed('Excused (left as EX)', labels(isExcused)),
      ...(column.warning ? [column.warning] : []),
      ...maximumWarning(column, options),
    ],
    fill(scores, settled) {
      const filled = [...rows];
      const [replaced, left]: [string[], string[]] = [[], []];
      for (const [person, [{ student }]] of claims) {
        const score = scores.get(student);
        if (score === undefined || [isNamesake, isContested, isExcused].some((is) => is(person)))
          continue;
        const [row, text] = [start + person.row, textOf(score)];
        const old = values[row]?.[column.index] ?? '';
        const holds = (each: number): boolean => isSameScore(old, textOf(each));
        if (settled?.has(student) && holds(score)) continue;
        if (!NO_SCORE.test(old) && !holds(score)) {
          if (settled?.get(student)?.some(holds) === false) {
            left.push(`${labelOfRow(person)} has ${old}, not ${text}`);
            continue;
          }
          replaced.push(`${labelOfRow(person)} from ${old} to ${text}`);
        }
        filled[row] = withCell(rows[row] ?? [], column.index, text);
      }
      const warnings = [
        ...listed('Replaced in the gradebook', replaced),
        ...listed('Left as they are in the gradebook, though grades.csv differs', left),
      ];
      return { bytes: save(filled), warnings };
    },
  };
}

function labelOfRow({ name, id }: Person): string {
  return `${name} (${id})`.trim();
}

/** An LMS rounds what it exports to two decimals. */
function isSameScore(a: string, b: string): boolean {
  return Math.abs(numberIn(a) - numberIn(b)) < 0.0051;
}

/** The last mark is the decimal one, unless three digits follow a comma: 1,000.00 and 1.000,00. */
function numberIn(text: string): number {
  return Number(text.replace(/(?<!^0),(?=\d{3}\b)|\.(?=.*,)/g, '').replace(',', '.') || NaN);
}

function listed(what: string, names: readonly string[]): string[] {
  return names.length > 0 ? [`${what}: ${names.join('; ')}`] : [];
}

function maximumWarning({ max = '' }: Column, { maxScore, scaleTo }: GradebookOptions): string[] {
  const points = numberIn(max);
  if (!points || points === (scaleTo ?? maxScore)) return [];
  const ours =
    scaleTo === undefined ? `the suite is out of ${maxScore}` : `scores are scaled to ${scaleTo}`;
  return [`The column is out of ${points}, but ${ours}. To match it, give --scale-to ${points}.`];
}

function withCell(row: readonly Cell[], column: number, value: string): Cell[] {
  return Array.from({ length: Math.max(row.length, column + 1) }, (_, index) => {
    const old = row[index] ?? { value: '', quoted: false };
    return index === column ? { ...old, value } : old;
  });
}
