import { stringify } from 'csv-stringify/sync';
import type { Case } from '../judge/case';
import { visible } from '../support/visible';
import { finalScore, mainCause, totalPoints, type Grade } from './grade';

/** No cell becomes a formula, or splits where a spreadsheet expects another separator. */
export const AS_TEXT = { quoted_match: /[;,\t\r]/, escape_formulas: true };

/** A row for each student. One who could not be graded has no score, rather than a zero. */
export function gradesCsv(cases: readonly Case[], grades: readonly Grade[]): string {
  const rows = grades.map((grade) => {
    const { student, marks, late, problem, notes, remarks = [], override } = grade;
    const byHand = override?.score === undefined ? '' : 'The score is from overrides.csv.';
    const comment = override?.comment.replace(/\s+/g, ' ');
    return {
      student: asCell(student.name),
      id: asCell(student.id ?? ''),
      score: finalScore(cases, grade),
      max_score: totalPoints(cases),
      late: late === undefined ? '' : late ? 'yes' : 'no',
      cause: marks ? mainCause(cases, marks) : 'not-graded',
      note: asCell([byHand, comment, problem, ...notes, ...remarks].filter(Boolean).join(' ')),
    };
  });
  return stringify(rows, { ...AS_TEXT, header: true });
}

export function asCell(text: string): string {
  // A formula after a space would slip past the escaping.
  return visible(text).trim();
}
