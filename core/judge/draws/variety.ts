// Whether a program's draws are random. docs/references.md works out the risk to a fair one.
import type { Habit } from '../compare/finding';
import type { Branch } from './branch';

/** With this many, a fair program misses an outcome, or repeats a short cycle, far more rarely than the `RISK`. */
const DRAWS_PER_OUTCOME = 30;
/** How often a fair program may be taken to favour an outcome. Ten such cases stay under one in a billion. */
const RISK = 1e-10;

/** Whether the draws that explain a long run are too regular to be random. */
export function notRandom(branch: Branch, outcomes: readonly string[]): Habit | undefined {
  const draws = branch.steps
    .filter(({ isDraw, of }) => isDraw && of === outcomes.length)
    .map(({ outcome }) => outcomes[outcome] as string);
  const turns = draws.length;
  if (outcomes.length < 2 || turns < DRAWS_PER_OUTCOME * outcomes.length) return undefined;

  const counts = outcomes.map((outcome) => draws.filter((draw) => draw === outcome).length);
  const times = Math.max(...counts);
  const favourite = [outcomes[counts.indexOf(times)] as string];
  const absent = outcomes.filter((_, at) => counts[at] === 0);
  if (times === turns) return { type: 'habit', problem: 'always', outcomes: favourite, turns };
  if (absent.length > 0) return { type: 'habit', problem: 'never', outcomes: absent, turns };
  for (let period = 2; period <= 2 * outcomes.length; period++)
    if (draws.every((draw, index) => draw === draws[index % period]))
      return { type: 'habit', problem: 'repeats', outcomes: draws.slice(0, period), turns };
  if (outcomes.length * chanceOfAtLeast(times, turns, 1 / outcomes.length) < RISK)
    return { type: 'habit', problem: 'mostly', outcomes: favourite, turns, times };
  return undefined;
}

/** The upper tail of the binomial distribution. Its terms are built as logarithms, since the first is tiny. */
export function chanceOfAtLeast(times: number, turns: number, share: number): number {
  let logChance = turns * Math.log(share);
  let sum = 0;
  for (let hits = turns; hits >= times; hits--) {
    sum += Math.exp(logChance);
    logChance += Math.log((hits * (1 - share)) / ((turns - hits + 1) * share));
  }
  return sum;
}
