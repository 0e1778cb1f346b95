// Whether a printed line is the expected message, another one of the goldens, or neither.
import { groupBy } from '../../support/group-by';
import { isResult, type Reading, type Wanted } from './answer-key';
import type { Facts } from './facts';
import type { Shape } from './survey';
import {
  countNegations,
  isContent,
  isNumber,
  isWord,
  isYesOrNo,
  resemblesAny,
  termsOf,
  without,
  type Term,
} from './terms';

/** An added line is compared with this many of its turn. */
const MOST_COMPARED = 20;

/** Whether it is a line that the goldens print for other input, or says what tells that line from ours. */
export function isRival(facts: Facts): boolean {
  const { change, want, got, printed, key } = facts;
  const [ours] = want;
  if (!ours || want.length > 1 || got.length !== 1 || change === 'number') return false;
  const shape = key.suite.shapeOf(got[0] as string, key.typed);
  // `18` for `Tax: 18` has only lost its label.
  const isBare =
    !shape?.terms.some(isWord) &&
    printed.some(isNumber) &&
    ours.terms.some(isWord) &&
    ours.terms.some(isNumber);
  const isOther = shape !== undefined && shape.id !== ours.shape;
  if (isOther && (shape.terms.some(isWord) || (!isBare && ours.rivals.includes(shape))))
    return true;
  return ours.rivals.some(({ terms }) => saysRival(facts, terms, ours));
}

function saysRival(facts: Facts, rival: Term[], ours: Reading): boolean {
  const { printed, gained, absent } = facts;
  if (saysOtherYesOrNo(facts, rival, ours)) return true;
  if (countNegations(rival) !== countNegations(printed)) return false;
  const telling = without(rival, ours.terms).filter(isContent);
  // `Leap year` says `1900 is a leap year`, where `1900 is not a leap year` is expected.
  if (telling.length === 0) {
    const isOpposite =
      isDenied(facts) &&
      without(ours.terms, rival).every((term) => !isContent(term) || term.role === 'echo');
    return isOpposite && printed.some(isContent) && !gained.some(isContent);
  }
  // `An even one!` says `It is even`, where `It is odd` is expected.
  if (without(telling, gained).length === 0) return true;
  // `You win` for `You lose` is wrong, whichever moves the rival has before it.
  const clauses = groupBy(telling, ({ clause }) => clause);
  const isSaid = ([clause, words]: [number, Term[]]): boolean =>
    without(words, gained).length === 0 &&
    absent.some((term) => term.clause === clause && isContent(term));
  return [...clauses].some(isSaid);
}

/** `The answer is no` or `Yes and no`, where the goldens tell their messages apart by `Yes` and `No` alone. */
function saysOtherYesOrNo({ gained }: Facts, rival: Term[], ours: Reading): boolean {
  const [theirs, own] = [without(rival, ours.terms), without(ours.terms, rival)];
  const isVerdict = (terms: Term[]): boolean => terms.length === 1 && terms.every(isYesOrNo);
  return isVerdict(theirs) && isVerdict(own) && without(theirs, gained).length === 0;
}

/** A `not` more or less. */
export function isDenied({ wanted, printed }: Facts): boolean {
  return countNegations(wanted) !== countNegations(printed);
}

/** For each part of a line that varies, the words that tell which it is. */
export function choicesIn({ wanted, partners }: Facts): Wanted[][] {
  const clauses = [...groupBy(wanted, ({ clause }) => clause).values()];
  return clauses.flatMap((terms) => {
    // The `Average` of `Average: 3` is a label, though a menu has other lines in its place.
    const value = terms.findLastIndex((term) => term.role === 'value' && partners.has(term));
    const choices = terms.slice(value + 1).filter(({ role }) => role === 'choice');
    return choices.length > 0 ? [choices] : [];
  });
}

/** The words that tell this message from another, as far as they are gone and not just spelt otherwise. */
export function goneAmong(choices: readonly Wanted[], { partners, gained, key }: Facts): Wanted[] {
  const spellings = gained.filter((term) => isContent(term) && !key.typed.has(term));
  const isRespelt = (term: Term): boolean =>
    key.suite.goldensWith(term) > 1 && resemblesAny(term, spellings);
  return choices.filter((term) => !partners.has(term) && !isRespelt(term));
}

/** Whether some part of a message has lost all the words that tell it, or half of them to other words. */
export function losesChoice(facts: Facts): boolean {
  const share = facts.gained.some(isContent) ? 0.5 : 1;
  const isLost = (choices: Wanted[]): boolean =>
    goneAmong(choices, facts).length >= share * choices.length;
  return choicesIn(facts).some(isLost) || swapsChoices(facts);
}

/** `paper beats rock` for `rock beats paper`. */
function swapsChoices(facts: Facts): boolean {
  const isShared = (term: Term): boolean =>
    facts.want.some(({ frame }) => frame.some(({ key }) => key === term.key));
  const places = choicesIn(facts)
    .flat()
    .filter((term) => isContent(term) && !isShared(term))
    .flatMap((term) => facts.partners.get(term) ?? [])
    .map((partner) => facts.printed.indexOf(partner));
  return places.some((place, at) => place < (places[at - 1] ?? 0));
}

/** The lines of the goldens that an extra line is like. */
function shapesOf({ got, key }: Facts): Shape[] {
  return got.flatMap((text) => key.suite.shapeOf(text, key.typed) ?? []);
}

/** Whether an extra line is one that the goldens print in this place, but for other input. */
export function addsRival(facts: Facts): boolean {
  const ours = facts.turn();
  // The right answer to this input is to say nothing.
  if (ours.length === 0 && facts.finding.want.end === 'end')
    return shapesOf(facts).some((shape) => facts.key.suite.statusOf(shape) === 'chosen');
  return shapesOf(facts).some(
    (shape) =>
      !ours.some((line) => line.shape === shape.id) &&
      ours.some(({ rivals }) => rivals.includes(shape)),
  );
}

/** Whether it gains a word such as `Failed`, where the goldens have `Fail` for other input. */
export function hintsAtRival({ turn, gained }: Facts): boolean {
  const own = turn().flatMap(({ terms }) => terms);
  const rivals = new Set(turn().flatMap((line) => line.rivals));
  const telling = [...rivals]
    .flatMap(({ terms }) => without(terms, own))
    .filter((term) => isContent(term) && term.key.length > 1);
  return gained.some((term) => isContent(term) && resemblesAny(term, telling));
}

/** An added line with another case's word, with the answer denied, or with the answer's label and another number. */
export function mayBeSecondAnswer(facts: Facts): boolean {
  const { got, turn, key } = facts;
  const answers = turn().filter(({ terms }) => terms.some(isResult));
  const contradicts = (text: string, { shape, terms }: Reading): boolean => {
    const printed = termsOf(text);
    if (key.suite.shapeIdOf(text, key.typed) === shape)
      return without(printed, terms).some((term) => isNumber(term) && !key.typed.has(term));
    const choices = terms.filter((term) => term.role === 'choice' && isContent(term));
    const repeats = without(choices, printed).length < choices.length;
    return repeats && countNegations(printed) !== countNegations(terms);
  };
  return (
    hintsAtRival(facts) ||
    got.some((text) => answers.slice(0, MOST_COMPARED).some((line) => contradicts(text, line)))
  );
}
