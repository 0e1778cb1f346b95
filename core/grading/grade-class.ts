import type { Case } from '../check/cases';
import { NotASolution } from '../solution/solution-files';
import type { BuildTools } from '../solution/build-tools';
import pMap from 'p-map';
import { messageOf } from '../support/usage-error';
import type { Grade } from './grade';
import { gradeSolution } from './grade-solution';
import type { ResumeCache } from './resume-cache';
import type { Submission } from './lms/submission';
import { unpack } from './archives/unpack';

interface Grading {
  cases: readonly Case[];
  tools: BuildTools;
  progress: ResumeCache;
  jobs: number;
  onProgress?: (done: number, total: number) => void;
}

export interface GradedClass {
  grades: Grade[];
  /** Submissions whose outcomes came from an earlier run. */
  reused: number;
  /** Submissions left ungraded through no fault of theirs, such as a missing compiler. */
  ourFaults: number;
}

/** Grades every submission. Whatever goes wrong with one is that one's problem alone. */
export async function gradeClass(
  submissions: readonly Submission[],
  grading: Grading,
): Promise<GradedClass> {
  const { cases, tools, progress, jobs, onProgress } = grading;
  let [done, reused, ourFaults] = [0, 0, 0];
  const grades = await pMap(
    submissions,
    async ({ key, students, late, entries, notes }) => {
      const result: Omit<Grade, 'student'> = { late, notes: [...notes] };
      try {
        const files = await unpack(entries, result.notes);
        const graded = await progress.recall(key, files, () => gradeSolution(files, cases, tools));
        result.outcomes = graded.outcomes;
        result.notes.push(...graded.notes);
        if (graded.isReused) reused++;
      } catch (error) {
        result.problem = messageOf(error);
        if (!(error instanceof NotASolution)) ourFaults++;
      }
      onProgress?.(++done, submissions.length);
      return students.map((student): Grade => ({ ...result, student }));
    },
    { concurrency: jobs },
  );
  return { grades: grades.flat(), reused, ourFaults };
}
