import type { Habit } from '../compare/finding';
import type { Branch } from './branch';

/**
 * With m = 30n fair draws from n outcomes, one outcome is absent with probability at most
 * n(1 - 1/n)^m, and the draws repeat with a period up to 2n with probability at most 2n^(2n - m).
 * For three weapons and 90 duels, that is under 5e-16 together.
 */
const DRAWS_PER_OUTCOME = 30;

/** Whether the draws that explain a long run are too regular to be random. */
export function notRandom(branch: Branch, outcomes: readonly string[]): Habit | undefined {
  const draws = branch.steps
    .filter(({ isDraw, of }) => isDraw && of === outcomes.length)
    .map(({ outcome }) => outcomes[outcome] as string);
  if (outcomes.length < 2 || draws.length < DRAWS_PER_OUTCOME * outcomes.length) return undefined;

  const absent = outcomes.filter((outcome) => !draws.includes(outcome));
  const found = (problem: 'always' | 'never' | 'repeats', some: string[]): Habit => ({
    ...{ type: 'habit', problem },
    ...{ outcomes: some, turns: draws.length },
  });
  if (absent.length === outcomes.length - 1) return found('always', draws.slice(0, 1));
  if (absent.length > 0) return found('never', absent);
  for (let period = 2; period <= 2 * outcomes.length; period++)
    if (draws.every((draw, index) => draw === draws[index % period]))
      return found('repeats', draws.slice(0, period));
  return undefined;
}
