import { existsSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import type { Case } from '../judge/case';
import { readText } from '../support/text-file';
import { visible } from '../support/visible';
import { finalScore, mainCause, totalPoints, type Grade, type Override } from './grade';
import { labelOf, type Student } from './lms/submission';

/** No cell becomes a formula, or splits where a spreadsheet expects another separator. */
export const AS_TEXT = { quoted_match: /[;,\t\r]/, escape_formulas: true };

const NO_SCORE = 'no score';
const BY_HAND = /^The score is from overrides\.csv(?:, as ([\d.]+) of ([\d.]+))?\.(?!\d)/;

/** One row of a grades.csv that is read back. */
export interface GradesRow {
  student: Student;
  score: string;
  /** What overrides.csv said, if the score is from there. */
  given?: Override['given'];
}

/** A row for each student. One who could not be graded has no score, rather than a zero. */
export function gradesCsv(cases: readonly Case[], grades: readonly Grade[]): string {
  const rows = grades.map((grade) => {
    const { student, marks, late, problem, notes, remarks = [], override } = grade;
    const comment = override?.comment.replace(/\s+/g, ' ');
    return {
      student: asCell(student.name),
      id: asCell(student.id ?? ''),
      score: finalScore(cases, grade),
      max_score: totalPoints(cases),
      late: late === undefined ? '' : late ? 'yes' : 'no',
      cause: marks ? mainCause(cases, marks) : 'not-graded',
      note: asCell(
        [noteOn(override), comment, problem, ...notes, ...remarks].filter(Boolean).join(' '),
      ),
    };
  });
  return stringify(rows, { ...AS_TEXT, header: true });
}

function noteOn({ score, given }: Partial<Override> = {}): string {
  if (score === undefined) return '';
  return `The score is from overrides.csv${given ? `, as ${given.score} of ${given.max}` : ''}.`;
}

export function readGradesCsv(file: string): GradesRow[] {
  return existsSync(file) ? parseGrades(readText(file)) : [];
}

/** Whose score a new grades.csv changes, as in `bo from 0 to 2`, and whom it leaves out or without a score. */
export function compareScores(
  earlier: readonly GradesRow[],
  csv: Buffer,
): { changed: string[]; dropped: string[]; losesScore: boolean } {
  const before = scoresByLabel(earlier);
  const now = scoresByLabel(parseGrades(csv.toString()));
  const changed = [...before].flatMap(([label, old]) => {
    const score = now.get(label) ?? old;
    return score === old ? [] : `${label} from ${old} to ${score}`;
  });
  const dropped = [...before.keys()].filter((label) => !now.has(label));
  return { changed, dropped, losesScore: changed.some((line) => line.endsWith(NO_SCORE)) };
}

function scoresByLabel(rows: readonly GradesRow[]): Map<string, string> {
  const scores = new Map<string, string>();
  for (const { student, score } of rows) {
    let label = labelOf(student);
    while (scores.has(label)) label += ' (again)';
    scores.set(label, score || NO_SCORE);
  }
  return scores;
}

/** A spreadsheet may have saved it since, and a damaged row is no reason to stop. */
function parseGrades(csv: string): GradesRow[] {
  const rows = parse<Record<string, string | undefined>>(csv, {
    delimiter: /[,;\t]/.exec(csv)?.[0] ?? ',',
    columns: true,
    relax_column_count: true,
    relax_quotes: true,
    skip_records_with_error: true,
  });
  return rows.flatMap((row) => {
    if (!row.student) return [];
    const score = row.score?.replace(',', '.') ?? '';
    const [isByHand, given = score, max = row.max_score?.replace(',', '.')] =
      BY_HAND.exec(row.note ?? '') ?? [];
    return {
      student: { name: row.student, id: row.id || undefined },
      score,
      ...(isByHand && { given: { score: Number(given), max: Number(max) } }),
    };
  });
}

export function asCell(text: string): string {
  // A formula after a space would slip past the escaping.
  return visible(text).trim();
}
