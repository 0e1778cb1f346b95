import { UsageError } from '../../support/usage-error';
import type { Grade, Override } from '../grade';
import { asCell } from '../grades-csv';
import { labelOf } from '../lms/submission';
import { readTable } from '../table';

export interface OverrideRow extends Override {
  where: string;
  student: string;
}

export function readOverrides(file: string): OverrideRow[] {
  const { titles, rows } = readTable(file, ['student', 'score']);
  return rows.map(({ where, cells, cell }) => {
    // `ann,1,5,Agreed` would otherwise give 1 for 1,5.
    if (cells.some((text, index) => text && !titles[index])) {
      throw new UsageError(
        `${where} has a cell under no title. The titles are student, score and comment, and a cell with a comma in it needs "quotes".`,
      );
    }
    const score = cell('score');
    if (!/^(\d*[.,]?\d+(e[+-]\d\d)?)?$/i.test(score))
      throw new UsageError(`${where}: score must be a number such as 7.5, and not "${score}".`);
    return {
      where,
      student: cell('student'),
      ...(score && { score: Number(score.replace(',', '.')) }),
      comment: cell('comment'),
    };
  });
}

/** Gives each row to the one student whom it names, and says what is amiss with the rest. */
export function withOverrides(
  grades: readonly Grade[],
  rows: readonly OverrideRow[],
  maxScore: number,
): { grades: Grade[]; warnings: string[] } {
  const namesOf = ({ student }: Grade): string[] => [
    student.name,
    student.id ?? student.name,
    labelOf(student),
  ];
  const namedBy = (text: string, keyOf: (text: string) => string): Grade[] =>
    grades.filter((grade) => namesOf(grade).map(keyOf).includes(keyOf(text)));
  const overrides = new Map<Grade, OverrideRow>();
  const warnings: string[] = [];
  for (const row of rows) {
    const { where, student, score = 0 } = row;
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
    if (score > maxScore)
      warnings.push(`${where} gives ${score}, which is more than the suite's ${maxScore}.`);
    overrides.set(grade, { ...earlier, ...row });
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
