import { formatDialogue } from '../../judge/transcript/format';
import { RISK, riskOf } from './departures';
import type { Suggestion } from './suggestion';

const MOST_FOR_VARIETY = 10;

/** The fewest cases that expose each program. None is exposed by a risky input if a safer one does it. */
export function chooseToExpose(failedByEach: readonly Suggestion[][]): Suggestion[] {
  const students = new Map<Suggestion, number[]>();
  for (const [student, failed] of failedByEach.entries()) {
    const least = Math.min(...failed.map(tierOf));
    for (const each of failed.filter((one) => tierOf(one) === least))
      students.set(each, [...(students.get(each) ?? []), student]);
  }
  return cover([...students.keys()], (each) => students.get(each) ?? []);
}

export function tierOf({ departures }: Suggestion): number {
  return Math.max(riskOf(departures), RISK.low);
}

/** Cases that differ most from the goldens and from each other. A reference's are all allowed, so all its lines are reached. */
export function chooseForVariety(all: readonly Suggestion[]): Suggestion[] {
  const most = all[0]?.testCase.reference ? Infinity : MOST_FOR_VARIETY;
  const cost = ({ departures }: Suggestion): number => [1, 1, 2, 4][riskOf(departures)] ?? Infinity;
  return cover(all, ({ features }) => features, cost, most);
}

/** Takes the case that adds most for its cost, again and again. Of equals it takes the shortest. */
function cover(
  all: readonly Suggestion[],
  goalsOf: (each: Suggestion) => readonly unknown[],
  costOf: (each: Suggestion) => number = () => 1,
  most = Infinity,
): Suggestion[] {
  const size = ({ testCase, departures }: Suggestion): number =>
    formatDialogue(testCase.golden).join('').length * (1 + departures.length);
  const shortestFirst = all
    .map((each) => ({ each, size: size(each) }))
    .sort((a, b) => a.size - b.size)
    .map(({ each }) => each);
  const [chosen, reached] = [[] as Suggestion[], new Set()];
  while (chosen.length < most) {
    const gains = shortestFirst.map(
      (each) => goalsOf(each).filter((goal) => !reached.has(goal)).length / costOf(each),
    );
    const top = gains.reduce((a, b) => Math.max(a, b), 0);
    if (top === 0) break;
    const best = shortestFirst[gains.indexOf(top)] as Suggestion;
    chosen.push(best);
    for (const goal of goalsOf(best)) reached.add(goal);
  }
  return chosen;
}
