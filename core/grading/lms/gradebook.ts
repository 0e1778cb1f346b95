import { groupBy } from '../../support/group-by';
import { UsageError } from '../../support/usage-error';
import { listed } from '../../support/words';
import { readSpreadsheet } from '../spreadsheet';
import { chooseColumn } from './gradebooks/choose-column';
import type { GradebookFormat, Person } from './gradebooks/format';
import { matchStudents } from './gradebooks/match-students';
import { recognise } from './gradebooks/recognise';
import { checkScale, isSameGrade, numberIn, type Scale } from './gradebooks/scale';
import { labelOf, type Student } from './submission';

const NO_SCORE = /^(-?|n\/a|needs grading|in progress)$/i;

/** Why a row is not filled. */
const LEFT = {
  absent: 'In the gradebook, but with no submission (left as they are)',
  namesake: 'With the same name or id, so not told apart (left as they are)',
  contested: 'Matched by several submissions (left as they are)',
  excused: 'Excused (left as EX)',
  notAssigned: 'Handed in, but not assigned, so the import would drop a score (left as N/A)',
};

interface GradebookOptions extends Scale {
  file: string;
  /** Needed only where the gradebook has several assignments. */
  column?: string | undefined;
  students: readonly Student[];
}

/** A person's row, with what their cell holds in the export. */
type RosterRow = Person & { at: number; old: string };

/** An instructor's export from an LMS, matched with the class. */
export interface Gradebook {
  /** What the instructor should know before grading starts. */
  warnings: string[];
  /** Those in the gradebook who handed in nothing. */
  absent: string[];
  adviceOnRepeat: string | undefined;
  /** The numbers that the export has for this student, in the suite's points. A group may have several. */
  heldBy(student: Student): number[];
  /**
   * The export with the column filled from scores in the suite's points, and all else as it was.
   * A `settled` student's cell is filled only if it holds no score, or one of those given.
   */
  fill(
    scores: ReadonlyMap<Student, number | undefined>,
    settled?: ReadonlyMap<Student, readonly number[]>,
  ): { bytes: Buffer; warnings: string[] };
}

/** Throws if scores cannot go into the column as they are meant. */
export function openGradebook(options: GradebookOptions): Gradebook {
  const { file, students, maxScore, scaleTo } = options;
  const sheet = readSpreadsheet(file);
  const { format, table } = recognise(sheet);
  const columns = table.titles.flatMap((title, index) => {
    const found = format.columnOf(title, index, table);
    return found ? { ...found, title, index } : [];
  });
  const column = chooseColumn(file, columns, options.column);
  const people: RosterRow[] = table.rows
    .map((row) => ({
      ...format.personIn(row, table),
      at: row.at,
      old: row.cells[column.index] ?? '',
    }))
    .filter(({ id }) => id);
  const scaleWarnings = checkScale(
    column,
    people.map(({ old }) => old),
    options,
  );
  const needsNames = students.some(({ idFrom, code }) => idFrom === 'brightspace' && !code);
  if (needsNames && people[0] && people.every(({ name }) => !name)) {
    throw new UsageError(
      `${file} has no names, and Brightspace's download can be matched by name alone. Export it again with Last Name and First Name.`,
    );
  }

  const { rowsOf, absent, warnings } = assignRows(students, people, format);
  const usesDecimalComma =
    !format.wantsDecimalPoint &&
    table.delimiter !== ',' &&
    table.rows.some(({ cells }) => cells.some((cell) => /^\d+,\d{1,2}$/.test(cell)));
  const factor = scaleTo === undefined ? 1 : scaleTo / (maxScore || 1);
  const scaled = (score: number): number =>
    scaleTo === undefined ? score : Number(((score * scaleTo) / (maxScore || 1)).toFixed(2));
  const textOf = (score: number): string =>
    String(scaled(score)).replace('.', usesDecimalComma ? ',' : '.');
  const { imported } = format;
  const keptColumns =
    imported && table.titles.flatMap((title, index) => (imported.test(title) ? index : []));

  const fill: Gradebook['fill'] = (scores, settled) => {
    const texts = new Map<number, string>();
    const replaced: string[] = [];
    const left: string[] = [];
    const zeros: string[] = [];
    for (const [student, rows] of rowsOf) {
      const score = scores.get(student);
      if (score === undefined) continue;
      const text = textOf(score);
      const replaceable = settled?.get(student);
      for (const row of rows) {
        const holds = (each: number): boolean => isSameGrade(numberIn(row.old), scaled(each));
        if (replaceable && holds(score)) continue;
        const hasOther = !NO_SCORE.test(row.old) && !holds(score);
        if (hasOther && replaceable && !replaceable.some(holds)) {
          left.push(`${labelOfRow(row)} has ${row.old}, not ${text}`);
          continue;
        }
        texts.set(row.at, text);
        if (hasOther) replaced.push(`${labelOfRow(row)} from ${row.old} to ${text}`);
        if (scaled(score) === 0 && !holds(score)) zeros.push(labelOfRow(row));
      }
    }
    return {
      bytes: sheet.save(column.index, texts, keptColumns),
      warnings: [
        ...listed('Replaced in the gradebook', replaced),
        ...listed('Left as they are in the gradebook, though grades.csv differs', left),
        ...(format.adviceOnZeros ? listed(format.adviceOnZeros, zeros) : []),
      ],
    };
  };

  return {
    absent,
    adviceOnRepeat: format.adviceOnRepeat,
    warnings: [...warnings, ...scaleWarnings],
    heldBy: (student) =>
      (rowsOf.get(student) ?? []).map(({ old }) => numberIn(old) / factor).filter(Number.isFinite),
    fill,
  };
}

/** The rows that each student's score goes into, with warnings that name everyone who is left over. */
function assignRows(
  students: readonly Student[],
  people: readonly RosterRow[],
  format: GradebookFormat,
): { rowsOf: Map<Student, RosterRow[]>; absent: string[]; warnings: string[] } {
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
    if (format.notAssigned?.test(person.old)) return LEFT.notAssigned;
    return /^ex$/i.test(person.old) ? LEFT.excused : undefined;
  });
  const leftFor = (reason: string): string[] => byReason.get(reason)?.map(labelOfRow) ?? [];
  const filled = byReason.get(undefined) ?? [];
  return {
    rowsOf: groupBy(filled, (person) => claims.get(person)?.[0].student as Student),
    absent: leftFor(LEFT.absent),
    warnings: [
      ...warnings,
      ...listed('Handed in, but not in the gradebook', strangers),
      ...Object.values(LEFT).flatMap((reason) => listed(reason, leftFor(reason))),
    ],
  };
}

function labelOfRow({ name, id }: Person): string {
  return `${name} (${id})`.trim();
}
