import pMap from 'p-map';
import type { Case } from '../check/cases';
import type { BuildTools } from '../solution/build-tools';
import { NotASolution, solutionOf } from '../solution/solution';
import { messageOf } from '../support/usage-error';
import { unpack } from './archives/unpack';
import type { Grade } from './grade';
import { gradeSolution } from './grade-solution';
import type { Submission } from './lms/submission';
import type { ResumeCache } from './resume-cache';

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

/** Grades every submission. Whatever goes wrong with one is that one's problem alone. */
export async function gradeClass(
  submissions: readonly Submission[],
  grading: Grading,
): Promise<GradedClass> {
  const { cases, tools, cache, jobs, stopEarly, onProgress } = grading;
  let [done, reused, ourFaults] = [0, 0, 0];

  async function gradeOne({ students, entries, notes, ...facts }: Submission): Promise<Grade[]> {
    const result: Omit<Grade, 'student'> = { ...facts, notes: [...notes] };
    try {
      const solution = solutionOf(await unpack(entries, result.notes));
      const { graded, isReused } = await cache.recall(facts.key, solution, (recall) =>
        gradeSolution(solution, cases, tools, { stopEarly, recall }),
      );
      result.marks = graded.marks;
      result.notes.push(...graded.notes);
      if (isReused) reused++;
    } catch (error) {
      result.problem = messageOf(error);
      if (!(error instanceof NotASolution)) ourFaults++;
    }
    onProgress?.(++done, submissions.length);
    return students.map((student): Grade => ({ ...result, student }));
  }

  const grades = await pMap(submissions, gradeOne, { concurrency: jobs });
  return { grades: grades.flat(), reused, ourFaults };
}

/** Where nobody passes a case, and a program shows its golden to be faulty, that costs no one a point. */
export function withholdForFaultyGoldens(
  cases: readonly Case[],
  grades: readonly Grade[],
  cache: ResumeCache,
): Grade[] {
  const faulty = [...cases.keys()].filter(
    (index) =>
      grades.some(({ marks }) => marks?.[index]?.suspectsGolden) &&
      !grades.some(({ marks }) => marks?.[index] === null),
  );
  return grades.map((grade) => {
    const index = faulty.find((each) => grade.marks?.[each]?.suspectsGolden);
    if (index === undefined) return grade;
    const { golden } = cases[index] as Case;
    const hint = cache.gradedOf(grade.key)?.details[index]?.hint;
    return {
      ...grade,
      marks: undefined,
      isGoldensFault: true,
      problem: `${golden.label}: ${hint}`,
    };
  });
}
