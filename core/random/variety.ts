import type { Branch } from './branch';
import type { Diagnosis } from '../explain/mistake';

/**
 * With m = 30n fair draws from n outcomes, one outcome is absent with probability at most
 * n(1 - 1/n)^m, and the draws repeat with a period up to 2n with probability at most 2n^(2n - m).
 * For three weapons and 90 duels, that is under 5e-16 together.
 */
const DRAWS_PER_OUTCOME = 30;

/** Whether the draws that explain a long run are too regular to be random. */
export function notRandom(branch: Branch, outcomes: readonly string[]): Diagnosis | undefined {
  const draws = branch.steps
    .filter(({ isDraw, of }) => isDraw && of === outcomes.length)
    .map(({ outcome }) => outcomes[outcome]);
  if (outcomes.length < 2 || draws.length < DRAWS_PER_OUTCOME * outcomes.length) return undefined;

  const absent = outcomes.filter((outcome) => !draws.includes(outcome));
  const found = (fault: string, advice: string): Diagnosis => ({
    cause: 'not-random',
    hint: `In ${draws.length} turns your program ${fault}. ${advice}`,
  });
  if (absent.length === outcomes.length - 1) {
    return found(
      `always chose ${draws[0]}`,
      'Draw a new random number for each turn, and seed the generator only once.',
    );
  }
  if (absent.length > 0) {
    return found(
      `never chose ${absent.join(' or ')}`,
      `Check the range of your random number: it needs ${outcomes.length} values.`,
    );
  }
  for (let period = 2; period <= 2 * outcomes.length; period++) {
    if (draws.every((draw, index) => draw === draws[index % period])) {
      return found(
        `kept repeating ${draws.slice(0, period).join(', ')}`,
        'Choose by a random number, not by the turn or by what was typed.',
      );
    }
  }
  return undefined;
}
