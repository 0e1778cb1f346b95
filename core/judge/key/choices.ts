// The words that tell one message of the goldens from the others in its place.
import type { Shape } from './survey';
import { isNumber, isWord, without, type Term } from './terms';

/** Of the lines that follow one line, this many are compared. */
const MOST_RIVALS = 50;

export interface Contrast {
  /** The lines that the goldens print in its place for other input. */
  rivals: Shape[];
  /** The terms that tell it from them. */
  choices: Set<Term>;
  /** The terms that it shares with the rivals that are like it: `It is` for `It is odd`. */
  frame: Term[];
}

export function contrastOf(shape: Shape, isChosen: boolean): Contrast {
  const own = shape.terms.filter((term) => !isNumber(term));
  const rivals = isChosen ? rivalsOf(shape) : [];
  // Beside `No tax`, it is the number that tells `Tax: 18` apart, and no word has to.
  const competitors = rivals.filter(
    ({ terms }) => terms.some(isNumber) === shape.terms.some(isNumber),
  );
  if (shape.isPrompt || competitors.length === 0) return { rivals, choices: new Set(), frame: own };

  const contrasts = competitors.map(({ terms }) => without(own, terms));
  const fewest = Math.min(...contrasts.map(({ length }) => length));
  // Each part that varies counts, and not only the one in which the nearest rival differs.
  const isParallel = ({ terms }: Shape): boolean =>
    terms.length === shape.terms.length &&
    !!own.at(-1)?.clause &&
    terms.at(-1)?.clause === own.at(-1)?.clause;
  const near = contrasts.filter(
    ({ length }, at) =>
      length === fewest || 2 * length <= own.length || isParallel(competitors[at] as Shape),
  );
  const varying = new Set(near.flat());
  const frame = own.filter((term) => !varying.has(term));
  // Nothing tells `is prime` from `is not prime` but what it lacks, so all that it says counts.
  return { rivals, choices: withoutFillers(fewest === 0 ? own : [...varying]), frame };
}

function rivalsOf(shape: Shape): Shape[] {
  const all = new Set([...shape.forks].flatMap((fork) => [...fork].slice(0, MOST_RIVALS)));
  return [...all].filter(
    (other): other is Shape =>
      other !== undefined && other !== shape && other.isPrompt === shape.isPrompt,
  );
}

/** The `an` of `an odd number` goes with `odd`, but the `You` of `You win` may be all that tells it from `I win`. */
function withoutFillers(telling: Term[]): Set<Term> {
  const saying = new Set(telling.filter(({ isFiller }) => !isFiller).map(({ clause }) => clause));
  const isIdle = (term: Term): boolean => isWord(term) && term.isFiller && saying.has(term.clause);
  return new Set(telling.filter((term) => !isIdle(term)));
}
