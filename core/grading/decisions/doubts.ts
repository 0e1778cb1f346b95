import type { Case } from '../../judge/case';
import { isOnlyPresentation, type Mistake } from '../../judge/explain/mistake';
import { identityOf } from '../../judge/identity';
import { digest } from '../cache/digest';
import { earned, sum, type Grade, type KeptMistake, type Marks, type Miss } from '../grade';

/** By a doubtful mistake's id: whether it leaves the answer right. */
export type Credits = Readonly<Record<string, boolean>>;

/** A doubtful mistake that can change a score. */
export interface Doubt {
  id: string;
  /** Each with whether their answer was taken to be right. */
  students: Map<Grade, boolean>;
  /** What the class gains between no and yes. */
  points: number;
  /** The first student who made it, and the case. */
  first: { grade: Grade; index: number };
}

/** The letter keeps a spreadsheet from reading `12e34567` as a number. */
export function mistakeId(testCase: Case, mistake: Mistake): string {
  return `m${digest([identityOf(testCase, mistake)]).slice(0, 10)}`;
}

/** The guesses that a case's credit rests on. None if a sure mistake has cost it the credit anyway. */
export function guessesIn(mistakes: readonly KeptMistake[]): Credits | undefined {
  const doubtful = mistakes.filter(({ doubtful }) => doubtful);
  if (!doubtful[0] || !isOnlyPresentation({ mistakes: mistakes.filter((each) => !each.doubtful) }))
    return undefined;
  return Object.fromEntries(doubtful.map(({ id, kind }) => [id, kind === 'presentation']));
}

/** `details` are the student's mistakes as decided, where the ids alone do not tell. */
export function decidedMarks(
  marks: Marks,
  credits: Credits,
  details?: readonly ({ mistakes: Mistake[] } | null)[],
): Marks {
  return marks.map((miss, index): Miss | null => {
    const detail = details?.[index];
    if (miss && detail) return { ...miss, isOnlyPresentation: isOnlyPresentation(detail) };
    if (!miss?.guesses) return miss;
    const isRight = Object.entries(miss.guesses).every(([id, guess]) => credits[id] ?? guess);
    return { ...miss, isOnlyPresentation: isRight };
  });
}

/** A guess rests on all of a program's output, so two students with one mistake may get different ones. */
export function guessOf({ students }: Doubt): string {
  const right = [...students.values()].filter(Boolean).length;
  if (right === students.size) return 'yes';
  return right === 0 ? 'no' : `yes for ${right} of ${students.size}`;
}

/** The costliest first. */
export function doubtsOf(cases: readonly Case[], grades: readonly Grade[]): Doubt[] {
  const doubts = new Map<string, Doubt>();
  for (const grade of grades.filter(({ override }) => override?.score === undefined)) {
    grade.marks?.forEach((miss, index) => {
      const stake =
        miss?.guesses && earned(cases[index] as Case, { ...miss, isOnlyPresentation: true });
      if (!stake) return;
      for (const [id, guess] of Object.entries(miss.guesses ?? {})) {
        const first = { grade, index };
        const doubt = doubts.get(id) ?? { id, students: new Map(), points: 0, first };
        doubt.students.set(grade, guess);
        doubts.set(id, { ...doubt, points: sum([doubt.points, stake]) });
      }
    });
  }
  return [...doubts.values()].sort((a, b) => b.points - a.points);
}
