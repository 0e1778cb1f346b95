// Which of a student's hand-ins counts.
import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { UsageError } from '../support/usage-error';
import { groupBy } from '../support/group-by';
import { naturalOrder } from '../support/words';
import type { Grade } from './grade';
import type { Submission } from './lms/submission';

export type Arrival = Pick<Grade, 'key' | 'student'>;

export function arrivalsOf(submissions: readonly Submission[]): Arrival[] {
  return submissions.flatMap(({ key, students }) => students.map((student) => ({ key, student })));
}

/** A group may have changed between two downloads, and with it the key. */
export function isSameStudent(one: Arrival, other: Arrival): boolean {
  const { id, idFrom } = one.student;
  const hasSameId = other.student.id === id;
  if (other.key === one.key) return !id || hasSameId;
  return id !== undefined && hasSameId && other.student.idFrom === idFrom;
}

export function isAmong(arrival: Arrival, others: readonly Arrival[]): boolean {
  return others.some((other) => isSameStudent(arrival, other));
}

/**
 * The downloads with each student's hand-ins in the order in which they were made, so that the last
 * is the newest. One that has no date or rising id stays where the arguments put it.
 */
export function sortAttempts(downloads: readonly (readonly Submission[])[]): Submission[][] {
  const dated = downloads.flat().filter(({ attempt }) => attempt !== undefined);
  const queues = groupBy(
    dated.sort((a, b) => Number(a.attempt) - Number(b.attempt)),
    ({ key }) => key,
  );
  return downloads.map((submissions) =>
    submissions.map((each) =>
      each.attempt === undefined ? each : (queues.get(each.key)?.shift() as Submission),
    ),
  );
}

/** Whether a newer hand-in of this student has been graded already. */
export function isOutdated({ key, attempt }: Submission, grades: readonly Grade[]): boolean {
  if (attempt === undefined) return false;
  return grades.some((grade) => grade.key === key && grade.marks && (grade.attempt ?? 0) > attempt);
}

/** The earlier grades with the new ones in their places. A hand-in that cannot be graded erases no score. */
export function withAdded(earlier: readonly Grade[], added: readonly Grade[]): Grade[] {
  const kept = earlier.filter((old) => !isAmong(old, added));
  const merged = added.map((grade) => {
    const old = !grade.marks && earlier.find((each) => each.marks && isSameStudent(each, grade));
    if (!old) return grade;
    const note = `A later hand-in could not be graded, so the earlier score stands. ${grade.problem}`;
    return { ...old, student: grade.student, notes: [...new Set([...old.notes, note])] };
  });
  return [...kept, ...merged].sort((a, b) => naturalOrder(a.student.name, b.student.name));
}

/** Taken for a class, a student's own folder would make a student of each file in it. */
export function refuseStudentsFolder(sources: readonly string[], grades: readonly Grade[]): void {
  for (const source of sources) {
    const name = basename(resolve(source)).normalize();
    if (grades.some(({ key }) => key === `folders ${name}`) && statSync(source).isDirectory())
      throw new UsageError(
        `${source} is the folder of one student, ${name}. Give a folder that holds it.`,
      );
  }
}
