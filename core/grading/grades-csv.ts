import { stringify } from 'csv-stringify/sync';
import type { Case } from '../check/cases';
import { visible } from '../support/visible';
import { mainCause, scoreOf, totalPoints, type Grade } from './grade';

/** A row for each student. One who could not be graded has no score, rather than a zero. */
export function gradesCsv(cases: readonly Case[], grades: readonly Grade[]): string {
  const rows = grades.map(({ student, marks, late, problem, notes }) => ({
    student: asText(student.name),
    id: asText(student.id ?? ''),
    score: marks && scoreOf(cases, marks),
    max_score: totalPoints(cases),
    late: late === undefined ? '' : late ? 'yes' : 'no',
    cause: marks ? mainCause(cases, marks) : 'not-graded',
    note: asText([problem ?? '', ...notes].join(' ').trim()),
  }));
  return stringify(rows, { header: true, quoted_match: /;/, escape_formulas: true });
}

function asText(text: string): string {
  // A formula after a space would slip past the escaping.
  return visible(text).trim();
}
