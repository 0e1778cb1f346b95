import { buildAnswer, type Decide } from '../judge/draws/answers';
import type { Plan } from '../judge/draws/branch';
import type { Question } from '../runtime/program';
import { pick, type Random } from '../runtime/random';
import { answerBy, allowedAnswers, type ScriptLine, type Script } from './script';

/** After this many lines, every answer is the one that leads to the end. */
const MOST_INVENTED = 60;

interface Inventor {
  plan: Plan;
  /** The script of a dialogue in which these questions were asked. */
  scriptFor(questions: readonly Question[]): Script;
}

/** Invents each answer when its question first comes up, and then keeps to it. */
export function inventor(random: Random): Inventor {
  const invented = new Map<string, ScriptLine>();
  const keyOf = (prompt: string, askedBefore: number): string => `${askedBefore} ${prompt}`;
  return {
    plan(question, askedBefore, index) {
      const key = keyOf(question.prompt, askedBefore);
      if (!invented.has(key) && index < MOST_INVENTED)
        invented.set(key, inventEntry(question, random));
      return answerBy(question, invented.get(key));
    },
    scriptFor(questions) {
      const timesAsked = new Map<string, number>();
      return questions.map(({ prompt }) => {
        const askedBefore = timesAsked.get(prompt) ?? 0;
        timesAsked.set(prompt, askedBefore + 1);
        return invented.get(keyOf(prompt, askedBefore)) ?? { prompt, decisions: [] };
      });
    },
  };
}

function inventEntry(question: Question, random: Random): ScriptLine {
  const decisions: number[] = [];
  const integers: number[] = [];
  const chance = (percent: number): number => Number(random.draw(100) < percent);
  // Lists are the shortest, short, or as long as they may be.
  const goOnPercent = pick(random, [0, 50, 50, 80, 97]);
  const decide: Decide = (min, max, kind) => {
    const wish = {
      validity: () => chance(15),
      more: () => chance(goOnPercent),
      option: () => min + random.draw(max - min + 1),
      integer: () => edgyInteger(random, min, max, integers),
    }[kind]();
    const value = Math.min(Math.max(wish, min), max);
    decisions.push(value);
    if (kind === 'integer') integers.push(value);
    return value;
  };
  buildAnswer(allowedAnswers(question), decide);
  return { prompt: question.prompt, decisions };
}

/** Often an extreme, a round number, or equal or next to an earlier one of the same answer. */
function edgyInteger(random: Random, min: number, max: number, earlier: readonly number[]): number {
  const anywhere = (): number => min + random.draw(max - min + 1);
  const again = (): number => (earlier.length > 0 ? pick(random, earlier) : anywhere());
  const roundOne = (): number => {
    const value = anywhere();
    const unit = 10 ** Math.max(String(Math.abs(value)).length - 1 - random.draw(2), 0);
    return Math.round(value / unit) * unit - random.draw(2);
  };
  const nearby = (): number => again() + pick(random, [-1, 1]);
  return pick(random, [
    () => min,
    () => max,
    again,
    again,
    nearby,
    roundOne,
    anywhere,
    anywhere,
    anywhere,
    anywhere,
  ])();
}
