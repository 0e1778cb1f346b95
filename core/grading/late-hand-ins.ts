import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { saveFile } from '../support/save-file';
import { decodeText } from '../support/text-file';
import { naturalOrder } from '../support/words';
import type { Grade } from './grade';
import { labelOf, type Student } from './lms/submission';

/** Whether a student of an earlier run is among these. A group may have changed, and with it the key. */
export function isAmong(
  { key, student }: Grade,
  others: readonly { key: string; student: Student }[],
): boolean {
  return others.some(
    (other) =>
      (other.key === key && !student.id) ||
      (other.key === key && other.student.id === student.id) ||
      (student.id !== undefined &&
        other.student.id === student.id &&
        other.student.idFrom === student.idFrom),
  );
}

/** The earlier grades with the new ones in their places. A hand-in that cannot be graded erases no score. */
export function withAdded(earlier: readonly Grade[], added: readonly Grade[]): Grade[] {
  const scoredBefore = (grade: Grade): Grade | undefined =>
    grade.marks ? undefined : earlier.find((old) => old.marks && isAmong(old, [grade]));
  const kept = earlier.filter((old) => !isAmong(old, added));
  const merged = added.map((grade) => {
    const old = scoredBefore(grade);
    const note = `A later hand-in could not be graded, so the earlier score stands. ${grade.problem}`;
    return old ? { ...old, student: grade.student, notes: [...old.notes, note] } : grade;
  });
  return [...kept, ...merged].sort((a, b) => naturalOrder(a.student.name, b.student.name));
}

/** If `csv` lacks students that the folder's grades.csv has, keeps a copy of that, and says so. */
export function keepIfDropping(folder: string, csv: string): string | undefined {
  const file = join(folder, 'grades.csv');
  if (!existsSync(file)) return undefined;
  const bytes = readFileSync(file);
  const now = new Set(studentsIn(csv));
  const dropped = studentsIn(decodeText(bytes)).filter((label) => !now.has(label));
  if (dropped.length === 0) return undefined;

  let copy = join(folder, 'grades-earlier.csv');
  for (let number = 2; existsSync(copy); number++)
    copy = join(folder, `grades-earlier-${number}.csv`);
  saveFile(copy, bytes);
  const some =
    dropped.slice(0, 5).join('; ') + (dropped.length > 5 ? ` and ${dropped.length - 5} more` : '');
  return `This run drops from grades.csv: ${some}. The earlier file is kept as ${copy}. To grade a late hand-in and keep the rest, use --add.`;
}

function studentsIn(csv: string): string[] {
  const options = {
    delimiter: [',', ';', '\t'],
    relax_column_count: true,
    relax_quotes: true,
    skip_records_with_error: true,
    from: 2,
  };
  return parse(csv, options).flatMap(([name, id]) => (name ? labelOf({ name, id }) : []));
}
