// Which students made which mistake, and what it cost them.
import type { Case } from '../../judge/case';
import type { Mistake } from '../../judge/explain/mistake';
import { groupBy } from '../../support/group-by';
import { digest } from '../cache/digest';
import { earned, pointsOf, sum, totalPoints, type Grade, type KeptMistake } from '../grade';
import type { GradedSolution } from '../grade-solution';
import type { Results } from '../results';
import { errorIn, mistakeTitle } from './titles';

/** A row of the report's ranking: one mistake, and who made it. */
export interface ClassMistake {
  /** The same in each run of `grade`, so that a filter outlasts a reload. */
  id: string;
  /** As the first student made it. A row of wrong answers has one for each. */
  examples: [Mistake, ...Mistake[]];
  sightings: Sighting[];
  /** By each student's row, the indexes of the cases that it shows in. */
  students: Map<number, number[]>;
  /** What those cases lost. A case with two mistakes counts for both. */
  points: number;
  /** A decision in review.csv can change a score, and none is made. */
  isUndecided: boolean;
}

/** A mistake as it shows for the student in `row`, in the case at `index`. */
export interface Sighting {
  row: number;
  index: number;
  title: string;
  isWording: boolean;
}

type Found = Pick<ClassMistake, 'id' | 'sightings' | 'isUndecided'> & { example: Mistake };

/** The costliest first. */
export function rankMistakes(results: Results): ClassMistake[] {
  const together = groupBy(findMistakes(results), rowKeyOf);
  return [...together.values()]
    .map((same) => mergeIntoRow(same, results))
    .sort((a, b) => b.points - a.points || b.students.size - a.students.size);
}

/** A student's mistakes in one case. Of the cases that one failed build costs, only one stores its error. */
export function mistakesIn({ details }: GradedSolution, index: number): KeptMistake[] {
  return (details[index]?.mistakes ?? []).map((mistake) => {
    if (mistake.cause !== 'build') return mistake;
    const all = details.flatMap((detail) => detail?.mistakes ?? []);
    return (
      all.find(({ signature, detail }) => detail && signature === mistake.signature) ?? mistake
    );
  });
}

/** It reads each submission's details once, and keeps one example of each mistake. */
function findMistakes({ cases, grades, gradedOf, doubts, credits }: Results): Iterable<Found> {
  const undecided = new Set(doubts.map(({ id }) => id).filter((id) => !(id in credits)));
  const found = new Map<string, Found>();
  for (const [row, grade] of grades.entries()) {
    const graded = grade.marks?.some(Boolean) && gradedOf(grade);
    if (!graded) continue;
    for (const index of cases.keys()) {
      for (const mistake of mistakesIn(graded, index)) {
        const id = mistake.kind === 'run' ? runFaultOf(mistake) : mistake.id;
        const entry = found.get(id) ?? { id, example: mistake, sightings: [], isUndecided: false };
        const isWording = mistake.kind === 'presentation';
        entry.sightings.push({ row, index, title: mistakeTitle(mistake), isWording });
        if (mistake.doubtful && undecided.has(id)) entry.isUndecided = true;
        found.set(id, entry);
      }
    }
  }
  return found.values();
}

/** One crash is on another line in each program, and may quote another input in each case. */
function runFaultOf(mistake: Mistake): string {
  if (mistake.cause === 'forbidden') return mistake.signature;
  const error = errorIn(mistake) ?? '';
  const varying = mistake.cause === 'build' ? /\d+/g : /\d+|: ['"].*/g;
  return `${mistake.cause} ${error.replace(varying, '')}`;
}

/** One bug spoils several answers, so those that exactly the same students got wrong share a row. */
function rowKeyOf(found: Found): string | Found {
  const { example, sightings } = found;
  if (example.kind !== 'answer' || example.doubtful) return found;
  return [...new Set(sightings.map(({ row }) => row))].join();
}

function mergeIntoRow(same: [Found, ...Found[]], { cases, grades }: Results): ClassMistake {
  const [first, ...rest] = same;
  const sightings = same.flatMap((found) => found.sightings);
  const students = new Map<number, number[]>();
  const losses: number[] = [];
  for (const [row, own] of groupBy(sightings, (sighting) => sighting.row)) {
    const byCase = new Map(own.map((sighting) => [sighting.index, sighting]));
    students.set(row, [...byCase.keys()]);
    losses.push(pointsLost([...byCase.values()], grades[row] as Grade, cases));
  }
  return {
    id: digest([first.id]).slice(0, 12),
    examples: [first.example, ...rest.map(({ example }) => example)],
    sightings,
    students,
    points: sum(losses),
    isUndecided: same.some(({ isUndecided }) => isUndecided),
  };
}

function pointsLost(
  sightings: readonly Sighting[],
  { marks, override }: Grade,
  cases: readonly Case[],
): number {
  const losses = sightings.map(({ index, isWording }) => {
    const testCase = cases[index] as Case;
    const miss = marks?.[index];
    // At half credit, a misspelling costs half of its case, even if a wrong answer has cost the rest.
    const alone = miss && { ...miss, isOnlyPresentation: isWording };
    return pointsOf(testCase) - earned(testCase, alone);
  });
  // A student whose score was set to 9 of 10 has lost at most 1.
  const most = Math.max(totalPoints(cases) - (override?.score ?? 0), 0);
  return Math.min(sum(losses), most);
}
