// Which cells of a gradebook --add may fill, so that an old export undoes nothing and a grade that
// was raised in the LMS stays.
import { isSameStudent, type Arrival } from './attempts';
import type { Student } from './lms/submission';

/** Where a student stood after a run. Its numbers are in the suite's points. */
export interface Standing extends Arrival {
  /** Which hand-in it was, as `Grade.record`. */
  record?: string | undefined;
  /** After the decisions, or null for none. */
  score: number | null;
  /** What their cell held before we gave this score. A cell that still does has missed an import. */
  outdated: number[];
}

interface Circumstances {
  earlier: readonly Standing[];
  isAdding: boolean;
  /** What a student's cell holds, if there is a gradebook. */
  heldBy: ((student: Student) => number[]) | undefined;
}

/** `settled` has those whom --add leaves as they were, each with the scores that may be replaced. */
export function updateStandings(
  current: readonly Omit<Standing, 'outdated'>[],
  { earlier, isAdding, heldBy }: Circumstances,
): { standings: Standing[]; settled: Map<Student, number[]> } {
  const settled = new Map<Student, number[]>();
  const standings = current.map((now): Standing => {
    const before = earlier.find((each) => isSameStudent(each, now));
    const outdated = new Set(before?.outdated);
    const isUnchanged = before?.score === now.score && before.record === now.record;
    if (isAdding && isUnchanged) {
      settled.set(now.student, [...outdated]);
      return { ...now, outdated: [...outdated] };
    }
    if (typeof before?.score === 'number' && before.score !== now.score) outdated.add(before.score);
    // Unseen, a late student's cell is taken to hold the 0 that many an LMS gives for missing work.
    const unseen = isAdding && typeof before?.score !== 'number' ? [0] : [];
    // A cell above a score that has not changed was raised in the LMS, and has missed no import.
    const isRaised = (held: number): boolean => isUnchanged && held > (now.score ?? 0);
    for (const held of heldBy?.(now.student) ?? unseen) if (!isRaised(held)) outdated.add(held);
    return { ...now, outdated: [...outdated] };
  });
  return { standings, settled };
}
