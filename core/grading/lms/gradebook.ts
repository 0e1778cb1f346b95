import { groupBy } from '../../support/group-by';
import { UsageError } from '../../support/usage-error';
import { listed } from '../../support/words';
import { readSpreadsheet } from '../spreadsheet';
import { chooseColumn } from './gradebooks/choose-column';
import type { Column, Person } from './gradebooks/format';
import { matchStudents } from './gradebooks/match-students';
import { recognise } from './gradebooks/recognise';
import { labelOf, type Student } from './submission';

const NO_SCORE = /^(-?|n\/a|needs grading|in progress)$/i;

/** Why a row is not filled. */
const LEFT = {
  absent: 'In the gradebook, but with no submission (left as they are)',
  namesake: 'With the same name or id, so not told apart (left as they are)',
  contested: 'Matched by several submissions (left as they are)',
  excused: 'Excused (left as EX)',
};

interface GradebookOptions {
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
  const sheet = readSpreadsheet(file);
  const { format, table } = recognise(sheet);
  const columns = table.titles.flatMap((title, index) => {
    const found = format.columnOf(title, index, table);
    return found ? { ...found, title, index } : [];
  });
  const column = chooseColumn(file, columns, options.column);
  const people = table.rows
    .map((row) => ({
      ...format.personIn(row, table),
      at: row.at,
      old: row.cells[column.index] ?? '',
    }))
    .filter(({ id }) => id);
  const needsNames = students.some(({ idFrom, code }) => idFrom === 'brightspace' && !code);
  if (needsNames && people[0] && people.every(({ name }) => !name)) {
    throw new UsageError(
      `${file} has no names, and Brightspace's download can be matched by name alone. Export it again with Last Name and First Name.`,
    );
  }

  const { matches, warnings } = matchStudents(students, people, format);
  const strangers = matches.flatMap((match) => (match.people[0] ? [] : labelOf(match.student)));
  const claims = groupBy(
    matches.flatMap((match) => match.people.map((person) => ({ ...match, person }))),
    ({ person }) => person,
  );
  const byReason = groupBy(people, (person) => {
    const own = claims.get(person);
    if (!own) return LEFT.absent;
    if (own.some(({ isCertain }) => !isCertain)) return LEFT.namesake;
    if (own[1]) return LEFT.contested;
    return /^ex$/i.test(person.old) ? LEFT.excused : undefined;
  });
  const leftFor = (reason: string): string[] => byReason.get(reason)?.map(labelOfRow) ?? [];

  const usesDecimalComma =
    !format.wantsDecimalPoint &&
    table.delimiter !== ',' &&
    table.rows.some(({ cells }) => cells.some((cell) => /^\d+,\d{1,2}$/.test(cell)));
  function textOf(score: number): string {
    const scaled =
      scaleTo === undefined ? score : Number(((score * scaleTo) / (maxScore || 1)).toFixed(2));
    return usesDecimalComma ? String(scaled).replace('.', ',') : String(scaled);
  }

  return {
    absent: leftFor(LEFT.absent),
    adviceOnRepeat: format.adviceOnRepeat,
    warnings: [
      ...warnings,
      ...listed('Handed in, but not in the gradebook', strangers),
      ...Object.values(LEFT).flatMap((reason) => listed(reason, leftFor(reason))),
      ...(column.warning ? [column.warning] : []),
      ...maximumWarning(column, options),
    ],
    fill(scores, settled) {
      const texts = new Map<number, string>();
      const [replaced, left]: [string[], string[]] = [[], []];
      for (const person of byReason.get(undefined) ?? []) {
        const student = claims.get(person)?.[0].student as Student;
        const score = scores.get(student);
        if (score === undefined) continue;
        const [{ at, old }, text] = [person, textOf(score)];
        // An LMS rounds what it exports to two decimals.
        const holds = (each: number): boolean =>
          Math.abs(numberIn(old) - numberIn(textOf(each))) < 0.0051;
        const isOther = !NO_SCORE.test(old) && !holds(score);
        const mayReplace = settled?.get(student)?.some(holds) ?? true;
        if (settled?.has(student) && holds(score)) continue;
        if (mayReplace || NO_SCORE.test(old)) texts.set(at, text);
        if (isOther && mayReplace) replaced.push(`${labelOfRow(person)} from ${old} to ${text}`);
        else if (isOther) left.push(`${labelOfRow(person)} has ${old}, not ${text}`);
      }
      const warnings = [
        ...listed('Replaced in the gradebook', replaced),
        ...listed('Left as they are in the gradebook, though grades.csv differs', left),
      ];
      return { bytes: sheet.save(column.index, texts), warnings };
    },
  };
}

function labelOfRow({ name, id }: Person): string {
  return `${name} (${id})`.trim();
}

/** The last mark is the decimal one, unless three digits follow a comma: 1,000.00 and 1.000,00. */
function numberIn(text: string): number {
  return Number(text.replace(/(?<!^0),(?=\d{3}\b)|\.(?=.*,)/g, '').replace(',', '.') || NaN);
}

function maximumWarning({ max = '' }: Column, { maxScore, scaleTo }: GradebookOptions): string[] {
  const points = numberIn(max);
  if (!points || points === (scaleTo ?? maxScore)) return [];
  const ours =
    scaleTo === undefined ? `the suite is out of ${maxScore}` : `scores are scaled to ${scaleTo}`;
  return [`The column is out of ${points}, but ${ours}. To match it, give --scale-to ${points}.`];
}
