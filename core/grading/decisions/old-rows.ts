// A mistake's id changes when a release names mistakes anew. A decided row whose id nobody has any
// more still shows two lines, and so it decides the mistake that has those lines today.
import { groupBy } from '../../support/group-by';
import type { Grade, KeptMistake } from '../grade';
import type { Results } from '../results';
import type { TableRow } from '../table';
import type { Credits } from './doubts';
import { linesOf, type Heirs, type TypedReview } from './review';

export interface TracedRows {
  /** By today's id, where all the rows that show a mistake agree. */
  credits: Credits;
  heirs: Heirs;
  warnings: string[];
  reaches(grade: Grade): boolean;
  /** For one student, where the rows disagree or the mistake is no longer in doubt. */
  creditFor(grade: Grade, index: number, mistake: KeptMistake): boolean | undefined;
}

/** One student's mistake in one case, which a row shows. */
interface Sighting {
  row: TableRow;
  credit: boolean;
  record: string | undefined;
  index: number;
  mistake: KeptMistake;
}

export function traceOldRows(
  review: TypedReview,
  graded: Pick<Results, 'grades' | 'gradedOf'>,
): TracedRows {
  const sightings = findSightings(review, graded);
  const credits: Record<string, boolean> = {};
  const warnings: string[] = [];
  const doubtful = sightings.filter(({ mistake }) => mistake.doubtful);
  for (const [id, own] of groupBy(doubtful, ({ mistake }) => mistake.id)) {
    const credit = agreedCredit(own);
    if (credit !== undefined) credits[id] = credit;
    else if (review.credits[id] === undefined) {
      const ids = [...new Set(own.map(({ row }) => row.cell('mistake')))];
      warnings.push(
        `${ids.join(' and ')} of review.csv are now one mistake, ${id}, and are decided differently. Each counts for the students whose lines it shows, until you decide ${id}.`,
      );
    }
  }

  const inUse = idsInDoubt(graded.grades);
  const heirs: Heirs = new Map();
  for (const [row, own] of groupBy(sightings, (each) => each.row)) {
    const isPassedOn =
      !inUse.has(row.cell('mistake')) &&
      own.every(({ mistake }) => mistake.doubtful && mistake.id in credits);
    const ids = [...new Set(own.map(({ mistake }) => mistake.id))];
    const submissions = new Set(own.map(({ record }) => record)).size;
    heirs.set(row, { ids, submissions, isPassedOn });
  }

  const byRecord = groupBy(sightings, ({ record }) => record);
  return {
    credits,
    heirs,
    warnings,
    reaches: ({ record }) => byRecord.has(record),
    creditFor({ record }, index, { id }) {
      const own = byRecord.get(record)?.filter(({ mistake }) => mistake.id === id) ?? [];
      return agreedCredit(own.filter((each) => each.index === index)) ?? agreedCredit(own);
    },
  };
}

function findSightings(
  { table, credits }: TypedReview,
  { grades, gradedOf }: Pick<Results, 'grades' | 'gradedOf'>,
): Sighting[] {
  // The grades that --add keeps from another build still have the ids of their time.
  const judgedNow = grades.filter(({ marks, isFromOtherBuild }) => marks && !isFromOtherBuild);
  const known = idsInDoubt(judgedNow);
  const rows = table.rows.filter(({ cell }) => cell('credit') && !known.has(cell('mistake')));
  if (rows.length === 0) return [];
  const byLines = groupBy(rows, ({ cell }) => asResaved([cell('expected'), cell('got')]));

  const sightings: Sighting[] = [];
  for (const grade of judgedNow.filter(({ marks }) => marks?.some(Boolean))) {
    for (const [index, detail] of gradedOf(grade)?.details.entries() ?? []) {
      for (const mistake of detail?.mistakes.filter(({ kind }) => kind !== 'run') ?? []) {
        for (const row of byLines.get(asResaved(linesOf(mistake))) ?? []) {
          const credit = credits[row.cell('mistake')] as boolean;
          sightings.push({ row, credit, record: grade.record, index, mistake });
        }
      }
    }
  }
  return sightings;
}

function idsInDoubt(grades: readonly Grade[]): Set<string> {
  const misses = grades.flatMap(({ marks = [] }) => marks);
  return new Set(misses.flatMap((miss) => Object.keys(miss?.guesses ?? {})));
}

function agreedCredit(sightings: readonly Sighting[]): boolean | undefined {
  const credits = [...new Set(sightings.map(({ credit }) => credit))];
  return credits.length === 1 ? credits[0] : undefined;
}

/** A spreadsheet may keep or drop the `'` that we put before a formula. */
function asResaved(lines: readonly string[]): string {
  return JSON.stringify(lines.map((line) => line.replace(/^'/, '')));
}
