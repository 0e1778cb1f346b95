import type { Case } from '../judge/case';
import type { Cause, Mistake } from '../judge/explain/mistake';
import { groupBy } from '../support/group-by';
import type { Student, Submission } from './lms/submission';

export interface KeptMistake extends Mistake {
  /** What review.csv and the report know it by. */
  id: string;
}

/** What a score needs of a failed case. */
export interface Miss {
  cause: Cause;
  isOnlyPresentation: boolean;
  /** The smallest sets of tolerances that let it pass, as bits. `[0b11]` needs the first two of SWITCHES. */
  forgivenBy: number[];
  suspectsGolden?: boolean | undefined;
  /** The key of goldenrun.json that would mend it, where the program may well be right. */
  setting?: 'match' | 'locale' | undefined;
  /** By id, for each doubtful mistake that its credit rests on: whether the answer was taken to be right. */
  guesses?: Readonly<Record<string, boolean>> | undefined;
}

/** By case: null for a pass. */
export type Marks = (Miss | null)[];

export interface Grade extends Pick<
  Submission,
  'key' | 'attempt' | 'late' | 'notes' | 'feedbackPath'
> {
  student: Student;
  /** The name under which its details are saved. */
  record?: string | undefined;
  /** Absent if it could not be graded, and then `problem` says why. */
  marks?: Marks | undefined;
  problem?: string | undefined;
  isGoldensFault?: boolean;
  /** For the instructor alone, while `notes` go to the student too. */
  remarks?: string[] | undefined;
  /** Of the tools that ran it, such as `Python 3.12.1`. */
  versions?: string[] | undefined;
  override?: Override | undefined;
  /** Set where --add has kept it from another build of goldenrun, which may have named mistakes otherwise. */
  isFromOtherBuild?: boolean;
  /** Set where it is not known to be for today's suite. */
  isUnchecked?: boolean;
}

/** With no score, it only adds its comment. */
export interface Override {
  score?: number;
  /** What the instructor wrote, where that was out of another maximum. */
  given?: { score: number; max: number };
  comment: string;
}

/** Other terms than the suite's own, to see what the scores would be. */
export interface WhatIf {
  tolerances?: number;
  presentationCredit?: number;
}

export function pointsOf({ settings }: Case): number {
  return settings.points ?? 1;
}

export function totalPoints(cases: readonly Case[]): number {
  return sum(cases.map(pointsOf));
}

/** A case that has not run earns nothing. */
export function earned(testCase: Case, miss: Miss | null | undefined, whatIf: WhatIf = {}): number {
  const { tolerances = 0, presentationCredit = testCase.settings.presentationCredit ?? 0 } = whatIf;
  if (miss === null || miss?.forgivenBy.some((needed) => (needed & tolerances) === needed))
    return pointsOf(testCase);
  return miss?.isOnlyPresentation ? sum([pointsOf(testCase) * presentationCredit]) : 0;
}

export function scoreOf(cases: readonly Case[], marks: Marks, whatIf?: WhatIf): number {
  return sum(cases.map((testCase, index) => earned(testCase, marks[index], whatIf)));
}

/** The score that every output gives. */
export function finalScore(
  cases: readonly Case[],
  { override, marks }: Grade,
  whatIf?: WhatIf,
): number | undefined {
  return override?.score ?? (marks && scoreOf(cases, marks, whatIf));
}

/** The scores of those who have one. */
export function scoresOf(cases: readonly Case[], grades: readonly Grade[]): number[] {
  return grades.flatMap((grade) => finalScore(cases, grade) ?? []);
}

/** How the programs that could be built did in one case. Its golden is suspect if at most a fifth pass, and three or more fail. */
export function passRate(
  grades: readonly Grade[],
  index: number,
): { passed: number; ran: number; isSuspect: boolean } {
  const marks = grades.flatMap(({ marks }) =>
    marks && marks[index]?.cause !== 'build' ? [marks[index]] : [],
  );
  const ran = marks.length;
  const passed = marks.filter((miss) => miss === null).length;
  // A prompt or a forbidden name is no sign of a wrong golden.
  const against = marks.filter((miss) => miss && !miss.setting && miss.cause !== 'forbidden');
  const agreeing = ran - against.length;
  return { passed, ran, isSuspect: agreeing <= ran / 5 && against.length >= 3 };
}

/** The cause that cost the most points. */
export function mainCause(cases: readonly Case[], marks: Marks): string | undefined {
  const losses = cases.flatMap((testCase, index) => {
    const miss = marks[index];
    return miss ? { cause: miss.cause, points: pointsOf(testCase) - earned(testCase, miss) } : [];
  });
  const costs = [...groupBy(losses, ({ cause }) => cause)].map(([cause, lost]) => ({
    cause,
    points: sum(lost.map(({ points }) => points)),
  }));
  return costs.sort((a, b) => b.points - a.points)[0]?.cause;
}

/** So that 0.1 and 0.2 make 0.3. */
export function sum(points: readonly number[]): number {
  return Number(points.reduce((total, each) => total + each, 0).toFixed(6));
}
