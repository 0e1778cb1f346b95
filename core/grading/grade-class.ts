import pMap from 'p-map';
import type { Case } from '../judge/case';
import type { BuildTools } from '../languages/build-tools';
import { fingerprintOf } from '../languages/machine/fingerprint';
import { NotASolution } from '../languages/solution';
import { messageOf } from '../support/usage-error';
import { openHandIn } from './archives/hand-in';
import { isAmong, withAdded } from './attempts';
import type { ResumeCache } from './cache/resume-cache';
import type { Grade } from './grade';
import { gradeSolution } from './grade-solution';
import type { Submission } from './lms/submission';
import type { Results } from './results';

interface Grading {
  cases: readonly Case[];
  tools: BuildTools;
  cache: ResumeCache;
  jobs: number;
  stopEarly?: boolean | undefined;
  onProgress?: (done: number, total: number) => void;
}

export interface GradedClass {
  grades: Grade[];
  /** Submissions whose results came from an earlier run. */
  reused: number;
  /** Submissions left ungraded through no fault of theirs, such as a missing compiler. */
  ourFaults: number;
}

/** Grades each student's latest submission that can be graded. Whatever goes wrong with one is that one's problem alone. */
export async function gradeClass(
  downloads: readonly (readonly Submission[])[],
  { cases, tools, cache, jobs, stopEarly, onProgress }: Grading,
): Promise<GradedClass> {
  const total = downloads.flat().length;
  let done = 0;
  let reused = 0;
  let ourFaults = 0;
  let grades: Grade[] = [];

  async function gradeOne({ students, entries, notes, ...facts }: Submission): Promise<Grade[]> {
    const result: Omit<Grade, 'student'> = { ...facts, notes: [...notes] };
    try {
      const { solution, confirm } = await openHandIn(entries, result.notes);
      const machine = fingerprintOf(solution, cases, tools);
      const { graded, record, isReused } = await cache.recall(
        facts.key,
        solution,
        machine,
        (recall) => gradeSolution(solution, cases, tools, { stopEarly, recall }),
      );
      confirm(graded.marks);
      result.record = record;
      result.marks = graded.marks;
      result.remarks = graded.remarks;
      result.versions = graded.versions;
      result.notes.push(...graded.notes);
      if (isReused) reused++;
    } catch (error) {
      result.problem = messageOf(error);
      if (!(error instanceof NotASolution)) ourFaults++;
    }
    done++;
    onProgress?.(done, total);
    return students.map((student): Grade => ({ ...result, student }));
  }

  for (const submissions of downloads.toReversed()) {
    const scored = grades.filter(({ marks }) => marks);
    const due = submissions.filter(({ key, students }) =>
      students.some((student) => !isAmong({ key, student }, scored)),
    );
    done += submissions.length - due.length;
    const older = await pMap(due, gradeOne, { concurrency: jobs });
    grades = withAdded(older.flat(), grades);
  }
  return { grades, reused, ourFaults };
}

/** A student whose output shows a slip in a golden that nobody passes gets no score until it is mended. */
export function withholdForFaultyGoldens({
  cases,
  grades,
  gradedOf,
}: Pick<Results, 'cases' | 'grades' | 'gradedOf'>): Grade[] {
  const faulty = [...cases.keys()].filter(
    (index) =>
      grades.some(({ marks }) => marks?.[index]?.suspectsGolden) &&
      !grades.some(({ marks }) => marks?.[index] === null),
  );
  return grades.map((grade) => {
    const index = faulty.find((each) => grade.marks?.[each]?.suspectsGolden);
    if (index === undefined) return grade;
    const { golden } = cases[index] as Case;
    const problem = `${golden.label}: ${gradedOf(grade)?.details[index]?.hint}`;
    return { ...grade, marks: undefined, isGoldensFault: true, problem };
  });
}
