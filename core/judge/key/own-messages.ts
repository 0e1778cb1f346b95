// A program that prints `composite` for most lines that say `not prime`, and for few others, has named
// that message itself. One that prints `You win` for `You lose`, and every other message as the
// goldens have it, more likely has the wrong one.
import { groupBy } from '../../support/group-by';
import type { Reading } from './answer-key';
import type { Facts } from './facts';
import { choicesIn, goneAmong, isDenied, isRival } from './messages';
import { countNegations, isContent, isNumber, isYesOrNo, resemblesAny, type Term } from './terms';

/** Of a program's `rewordings` of the lines that were `due`, those that are its own words for a message. */
export function findOwnMessages(rewordings: readonly Facts[], due: readonly Reading[]): Set<Facts> {
  const dueByShape = groupBy(due, ({ shape }) => shape);
  const rewordedByShape = groupBy(rewordings, shapeOf);

  /** Whether this holds most times that the message is due. */
  function isUsual(shape: string, holds: (facts: Facts) => boolean): boolean {
    const times = rewordedByShape.get(shape)?.filter(holds).length ?? 0;
    return 2 * times > (dueByShape.get(shape)?.length ?? 0);
  }

  function isBorneOut(facts: Facts): boolean {
    const others = (facts.want[0]?.rivals ?? []).filter(
      ({ id, terms }) => dueByShape.has(id) && terms.some(isNumber) === facts.wanted.some(isNumber),
    );
    // It may have the two messages the wrong way round.
    if (others.some(({ id }) => isUsual(id, isRival))) return false;
    if (isDenied(facts)) return replacesDenial(facts);
    const keepsSome = choicesIn(facts).every(
      (choices) => goneAmong(choices, facts).length < choices.length,
    );
    return keepsSome || (others.length > 0 && others.every(({ id }) => isUsual(id, hasNewWords)));
  }

  const own = new Set<Facts>();
  for (const withTheseWords of groupBy(rewordings, wordsOf).values()) {
    for (const [shape, same] of groupBy(withTheseWords, shapeOf)) {
      const isMainUse = 2 * same.length > withTheseWords.length;
      const isMainWording = 2 * same.length > (dueByShape.get(shape)?.length ?? 0);
      if (isMainUse && isMainWording && hasNewWords(same[0]) && isBorneOut(same[0]))
        for (const facts of same) own.add(facts);
    }
  }
  return own;
}

/** Words that come from the input, or that stand for some that do, are no wording. */
function hasNewWords({ gained, lost, key }: Facts): boolean {
  const isTyped = (term: Term): boolean => isContent(term) && key.typed.has(term);
  const isMangled = lost.some((term) => isTyped(term) && term.role !== 'echo');
  return (
    !isMangled && gained.some((term) => (isContent(term) || isYesOrNo(term)) && !isTyped(term))
  );
}

/** `a common year` for `not a leap year`. Were `leap` still there, it would say the opposite. */
function replacesDenial({ wanted, printed, gained }: Facts): boolean {
  const denied = wanted.slice(wanted.findIndex(({ key }) => key === 'not')).find(isContent);
  if (!denied || countNegations(printed) > countNegations(wanted)) return false;
  return gained.some(isContent) && !resemblesAny(denied, printed);
}

function shapeOf({ want }: Facts): string {
  return want[0]?.shape ?? '';
}

function wordsOf({ got, key }: Facts): string {
  return got.map((text) => key.suite.shapeIdOf(text, key.typed)).join('\n');
}
