import type { Case } from '../judge/case';
import { naturalOrder } from '../support/words';
import { finalScore, scoreOf, type Grade } from './grade';
import type { Student } from './lms/submission';

export type Arrival = Pick<Grade, 'key' | 'student'>;

/** Whether a student of an earlier download is among these. A group may have changed, and with it the key. */
export function isAmong({ key, student }: Arrival, others: readonly Arrival[]): boolean {
  return others.some((other) => {
    const hasSameId = other.student.id === student.id;
    if (other.key === key) return !student.id || hasSameId;
    return student.id !== undefined && hasSameId && other.student.idFrom === student.idFrom;
  });
}

/** The earlier grades with the new ones in their places. A hand-in that cannot be graded erases no score. */
export function withAdded(earlier: readonly Grade[], added: readonly Grade[]): Grade[] {
  const kept = earlier.filter((old) => !isAmong(old, added));
  const merged = added.map((grade) => {
    const old = grade.marks
      ? undefined
      : earlier.find((each) => each.marks && isAmong(each, [grade]));
    const note = `A later hand-in could not be graded, so the earlier score stands. ${grade.problem}`;
    return old
      ? { ...old, student: grade.student, notes: [...new Set([...old.notes, note])] }
      : grade;
  });
  return [...kept, ...merged].sort((a, b) => naturalOrder(a.student.name, b.student.name));
}

/**
 * Those whom --add neither adds nor gives another score. If Ann's 0 was raised to 5 in the LMS, the 5 stays.
 * Each has their score from before any decision, since a cell with that 0 has merely missed her override.
 */
export function settledStudents(
  cases: readonly Case[],
  undecided: readonly Grade[],
  decided: readonly Grade[],
): Map<Student, number[]> {
  return new Map(
    undecided.flatMap(({ student, marks, lastScore }, row) =>
      lastScore === (finalScore(cases, decided[row] as Grade) ?? null)
        ? [[student, marks ? [scoreOf(cases, marks)] : []]]
        : [],
    ),
  );
}
