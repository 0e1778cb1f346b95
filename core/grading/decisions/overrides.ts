import { UsageError } from '../../support/usage-error';
import type { Grade, Override } from '../grade';
import { asCell, type GradesRow } from '../grades-csv';
import { labelOf, type Student } from '../lms/submission';
import { readTable, type TableRow } from '../table';

const NUMBER = String.raw`\d*[.,]?\d+(?:e[+-]\d\d)?`;
/** `7.5`, `7,5`, or with its own maximum, `7.5 of 10`. */
const SCORE = new RegExp(`^(${NUMBER})(?: +of +(${NUMBER}))?$`, 'i');

export interface OverrideRow extends Override {
  where: string;
  student: string;
}

/** By a row's student and score: the suite's maximum when that row was first read. */
export type OverrideMaxima = Record<string, number>;

/** A score that was first read against another maximum than `maxScore` keeps its share. */
export function readOverrides(
  file: string,
  maxScore: number,
  known: OverrideMaxima,
): { rows: OverrideRow[]; overrideMaxima: OverrideMaxima; warnings: string[] } {
  const table = readTable(file, ['student', 'score']);
  const overrideMaxima: OverrideMaxima = {};
  const warnings: string[] = [];
  const rows = table.rows.map((row): OverrideRow => {
    const { where, cell } = row;
    const override = {
      where,
      student: cell('student'),
      comment: cell('comment') || cell('comments'),
    };
    const [score, stated] = readScore(row, table.titles);
    if (score === undefined) return override;
    const key = keyOf(override.student, score);
    const max = stated || known[key] || maxScore;
    if (!stated) overrideMaxima[key] = max;
    if (score > max)
      warnings.push(`${where} gives ${score}, which is more than full marks, ${max}.`);
    if (max === maxScore) return { ...override, score };

    const scaled = score === max ? maxScore : Number(((score * maxScore) / max).toFixed(2));
    if (!stated) {
      warnings.push(
        `${where} gave ${override.student} ${score} of ${max}. The suite is now out of ${maxScore}, so that counts as ${scaled}. For another score, change the row, as in "${score} of ${maxScore}".`,
      );
    }
    return { ...override, score: scaled, given: { score, max } };
  });
  return { rows, overrideMaxima, warnings };
}

/** The score, and the maximum if the cell states one. */
function readScore({ where, cells, cell }: TableRow, titles: readonly string[]): number[] {
  // `ann,1,5,Agreed` would otherwise give 1 for 1,5.
  if (cells.some((text, index) => text && !titles[index])) {
    throw new UsageError(
      `${where} has a cell under no title. The titles are student, score and comment, and a cell with a comma in it needs "quotes".`,
    );
  }
  const text = cell('score');
  if (text === '') return [];
  const numbers = SCORE.exec(text)?.slice(1).filter(Boolean);
  if (numbers) return numbers.map((number) => Number(number.replace(',', '.')));
  throw new UsageError(`${where}: score must be a number such as 7.5, and not "${text}".`);
}

/** The maxima as grades.csv shows them, for a folder that does not remember them. */
export function maximaIn(rows: readonly GradesRow[]): OverrideMaxima {
  return Object.fromEntries(
    rows.flatMap(({ student, given }) =>
      given ? namesOf(student).map((name) => [keyOf(name, given.score), given.max]) : [],
    ),
  );
}

/** A reworded comment does not make it another row. */
function keyOf(student: string, score: number): string {
  return `${score} ${asResaved(student)}`;
}

function namesOf(student: Student): string[] {
  return [student.name, student.id ?? student.name, labelOf(student)];
}

/** Gives each row to the one student whom it names, and says what is amiss with the rest. */
export function withOverrides(
  grades: readonly Grade[],
  rows: readonly OverrideRow[],
): { grades: Grade[]; warnings: string[] } {
  const namedBy = (text: string, keyOf: (text: string) => string): Grade[] =>
    grades.filter((grade) => namesOf(grade.student).map(keyOf).includes(keyOf(text)));
  const overrides = new Map<Grade, OverrideRow>();
  const warnings: string[] = [];
  for (const row of rows) {
    const { where, student } = row;
    const exact = namedBy(student, asCell);
    const [grade, ...others] = exact[0] ? exact : namedBy(student, asResaved);
    if (!grade || others[0]) {
      const whom = grade
        ? [grade, ...others].map((each) => labelOf(each.student)).join(' and ')
        : 'nobody';
      warnings.push(
        `${where} is not used: "${student}" names ${whom}. Give a name or an id that one row of grades.csv has.`,
      );
      continue;
    }
    const earlier = overrides.get(grade);
    if (earlier)
      warnings.push(`${where} names ${labelOf(grade.student)} again, and the later row counts.`);
    const isCommentOnly = row.score === undefined;
    overrides.set(grade, isCommentOnly ? { ...earlier, ...row } : row);
  }
  return {
    grades: grades.map((grade) => ({ ...grade, override: overrides.get(grade) })),
    warnings,
  };
}

/** A spreadsheet drops the zeros that an id starts with, curls an apostrophe, and may keep the `'` that we put before a formula. */
function asResaved(text: string): string {
  return asCell(text)
    .normalize()
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/^'|^0+(?=\d+$)/, '');
}
