import { formatDialogue } from '../../judge/transcript/format';
import { RISK, riskOf } from './departures';
import type { Suggestion } from './suggestion';

const MOST_FOR_VARIETY = 10;
const COSTS_BY_RISK = [1, 1, 2, 4, 8];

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

/** Cases that reach each new message, and then up to ten in all that differ most from the goldens and from each other. */
export function chooseForVariety(all: readonly Suggestion[]): Suggestion[] {
  const costOf = ({ departures }: Suggestion): number => COSTS_BY_RISK[riskOf(departures)] ?? 1;
  const reaching = cover(all, ({ newMessages }) => newMessages, costOf);
  const reached = new Set(reaching.flatMap(({ features }) => features));
  const varied = cover(
    all.filter(({ departures }) => riskOf(departures) < RISK.broken),
    ({ features }) => features.filter((each) => !reached.has(each)),
    costOf,
    MOST_FOR_VARIETY - reaching.length,
  );
  return [...reaching, ...varied];
}

/** Takes the case that adds most for its cost, again and again. Of equals it takes the shortest. */
function cover(
  all: readonly Suggestion[],
  goalsOf: (each: Suggestion) => readonly unknown[],
  costOf: (each: Suggestion) => number = () => 1,
  most = Infinity,
): Suggestion[] {
  const sizeOf = ({ testCase, departures }: Suggestion): number =>
    formatDialogue(testCase.golden).join('').length * (1 + departures.length);
  const shortestFirst = all
    .map((each) => ({ each, size: sizeOf(each) }))
    .sort((a, b) => a.size - b.size)
    .map(({ each }) => each);
  const chosen: Suggestion[] = [];
  const reached = new Set();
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
