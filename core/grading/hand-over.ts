import { join } from 'node:path';
import { UsageError } from '../support/usage-error';
import { count } from '../support/words';
import { adviceOn } from './advice';
import type { Progress } from './cache/progress';
import type { ResumeCache } from './cache/resume-cache';
import { decidedGrades, decidedSolution, readDecisions } from './decisions/decisions';
import { doubtsOf } from './decisions/doubts';
import { finalScore, type Grade } from './grade';
import { withholdForFaultyGoldens, type GradedClass } from './grade-class';
import type { LastRun } from './last-run';
import { settledStudents } from './late-hand-ins';
import type { Gradebook } from './lms/gradebook';
import type { GradeRequest } from './request';
import type { Results } from './results';
import { summaryOf } from './summary';
import { gradebookName, writeResultFiles } from './write-results';

interface Folder {
  progress: Progress;
  cache: ResumeCache;
  last: LastRun | undefined;
  gradebook: Gradebook | undefined;
}

/** Applies the instructor's decisions to a graded class, writes the results, and says what came of it. */
export function writeResults(
  request: GradeRequest,
  graded: GradedClass & { suite: string; ignored: string[] },
  { progress, cache, last, gradebook }: Folder,
): void {
  const { cases, out, add, say, warn } = request;
  const { suite, ignored, reused } = graded;
  // Read only now, since the instructor may have saved one while the class was graded.
  const decisions = readDecisions(out);
  const gradedOf: Results['gradedOf'] = (grade) => {
    const saved = cache.gradedOf(grade.key, grade.suite);
    return saved && decidedSolution(cases, saved, decisions);
  };
  const undecided = withholdForFaultyGoldens({ cases, grades: graded.grades, gradedOf });
  const { grades, warnings } = decidedGrades(cases, undecided, decisions);
  const earlierSources = add ? (last?.sources ?? ['EARLIER-SUBMISSIONS']) : [];
  const sources = [
    ...earlierSources.filter((each) => !request.sources.includes(each)),
    ...request.sources,
  ];
  const results: Results = {
    ...{ cases, grades, gradedOf, ignored, warnings },
    versions: [...new Set(grades.flatMap(({ versions = [] }) => versions))].sort(),
    advice: adviceOn(grades),
    doubts: doubtsOf(cases, grades),
    credits: decisions.review.credits,
    absent: gradebook?.absent ?? [],
    command: request.commandFor(sources),
  };

  warnings.forEach(warn);
  const { paths, digests } = writeResultFiles(out, results, {
    review: decisions.review,
    gradebook: gradebook && filled(request, gradebook, undecided, grades, last !== undefined),
    digests: last?.written,
    warn,
  });
  const scores = grades.map((grade) => finalScore(cases, grade) ?? null);
  const now = { suite, grades: graded.grades, scores, sources };
  progress.write('class', { ...now, decided: decisions.key, written: digests } satisfies LastRun);

  summaryOf(results, join(out, 'review.csv')).forEach(say);
  if (reused > 0) say(`${count(reused, 'submission')} had not changed since the last run.`);
  say(`Wrote ${paths.join(', ')}`);
  const ourFaults = graded.ourFaults + grades.filter((each) => each.isGoldensFault).length;
  if (ourFaults > 0) {
    throw new UsageError(
      `${count(ourFaults, 'submission')} could not be graded through no fault of the student. Mend the cause above and run this again.`,
    );
  }
}

function filled(
  { cases, warn, gradebook: file = '' }: GradeRequest,
  gradebook: Gradebook,
  undecided: readonly Grade[],
  grades: readonly Grade[],
  isRepeat: boolean,
): { name: string; bytes: Buffer } {
  const scores = new Map(grades.map((grade) => [grade.student, finalScore(cases, grade)]));
  const { bytes, warnings } = gradebook.fill(scores, settledStudents(cases, undecided, grades));
  warnings.forEach(warn);
  if (isRepeat && gradebook.adviceOnRepeat) warn(gradebook.adviceOnRepeat);
  return { name: gradebookName(file), bytes };
}
