// The only code that knows what earlier releases wrote. Each step lifts a folder by one format.
import type { Case } from '../../judge/case';
import { UsageError } from '../../support/usage-error';
import { digest } from '../cache/digest';
import { mistakeId } from '../decisions/doubts';
import { scoreOf, type Grade } from '../grade';
import type { GradedSolution } from '../grade-solution';
import { FORMAT, type FinishedRun } from './finished-run';
import type { Progress } from './progress';

/** Version 0.2. Its digest of the suite took in its own built files, so nothing can make that again. */
interface Format1 {
  suite: string;
  grades: Grade[];
}

/** Version 0.3. A grade has another `suite` than the run if --add took it over from format 1. */
interface Format2 {
  suite?: string | undefined;
  grades: (Grade & { suite: string })[];
  /** By grade: its score after the decisions. */
  scores: (number | null)[];
  decided?: string;
  sources?: string[];
  written?: Record<string, string>;
}

/** The folder's last finished run, in today's format. What is on disk stays valid until a run finishes. */
export function readFinishedRun(
  progress: Progress,
  cases: readonly Case[],
): FinishedRun | undefined {
  const stored = progress.read<Format1 | Format2 | FinishedRun>('class');
  if (!stored?.grades) return undefined;
  if (!('format' in stored))
    return liftFormat2('scores' in stored ? stored : liftFormat1(stored, cases), progress, cases);
  if (stored.format === FORMAT) return stored;
  throw new UsageError(
    `A later version of goldenrun wrote ${progress.out}. Upgrade, or give another --out.`,
  );
}

function liftFormat1({ suite, grades }: Format1, cases: readonly Case[]): Format2 {
  return {
    grades: grades.map((grade) => ({ ...grade, suite })),
    scores: grades.map(({ marks }) => (marks ? scoreOf(cases, marks) : null)),
  };
}

function liftFormat2(old: Format2, progress: Progress, cases: readonly Case[]): FinishedRun {
  const { suite, scores, decided, sources, written = {} } = old;
  const grades = old.grades.map(({ suite: gradedOn, ...grade }): Grade => {
    const saved = progress.read<{ suite: string; graded: GradedSolution }>(digest([grade.key]));
    // A stopped run may have saved its own results over these.
    const isOwn = grade.marks && saved?.suite === gradedOn;
    const record = digest(['format 2', grade.key]);
    if (isOwn) progress.write(record, withIds(saved.graded, cases));
    return { ...grade, ...(isOwn && { record }), ...(gradedOn !== suite && { isUnchecked: true }) };
  });
  const standings = grades.map(({ key, student, marks, record }, row) => ({
    key,
    student,
    record,
    score: scores[row] ?? null,
    // A cell with the score from before the decisions has merely missed them.
    outdated: marks ? [scoreOf(cases, marks)] : [],
  }));
  return { format: FORMAT, suite, sources, grades, standings, decided, written };
}

/** A mistake in doubt keeps the id that review.csv has for it. The marks list those in the same order. */
function withIds(graded: GradedSolution, cases: readonly Case[]): GradedSolution {
  const details = graded.details.map((detail, index) => {
    const testCase = cases[index];
    if (!detail || !testCase) return null;
    const ids = Object.keys(graded.marks[index]?.guesses ?? {});
    const doubtful = detail.mistakes.filter((mistake) => mistake.doubtful);
    const signatures = [...new Set(doubtful.map(({ signature }) => signature))];
    const mistakes = detail.mistakes.map((mistake) => {
      const listed = mistake.doubtful ? ids[signatures.indexOf(mistake.signature)] : undefined;
      return { ...mistake, id: listed ?? mistakeId(testCase, mistake) };
    });
    return { ...detail, mistakes };
  });
  return { ...graded, details };
}
