// Other words that cannot have changed the answer. Words may be left out or added, but none replaced:
// `2 miles` for `2 km` and `Total loss` for `Total profit` look just like `The total` for `The sum`.
import { isResult, type Reading, type Wanted } from './answer-key';
import type { Facts } from './facts';
import { hintsAtRival } from './messages';
import { isRuleOfSymbols } from './signs';
import {
  countNegations,
  isContent,
  isNumber,
  isWord,
  spelledOut,
  without,
  type Term,
} from './terms';

export function keepsMeaning(facts: Facts): boolean {
  const { change, want, wanted, got, key } = facts;
  if (changesOnlyRules(facts)) return true;
  if (key.statesAnswers) return change !== 'missing';
  if (want.length !== 1 || got.length !== 1 || !keepsAnswers(facts)) return false;

  const says = (term: Term): boolean => !term.isFiller && !isNumber(term) && term.key !== '=';
  const dropped = facts.lost.filter((term) => says(term) && term.role !== 'echo');
  // `Yes, 7 is prime` says no more than `7 is prime`.
  const agrees = (term: Term): boolean => term.key === 'yes' && countNegations(wanted) === 0;
  const added = facts.gained.filter((term) => says(term) && !agrees(term));
  if (!keepsOrder(facts) || ![...dropped, ...added].every(isContent)) return false;
  if (dropped.length + added.length === 0) return true;
  if (!isToldApart(facts)) return false;
  if (added.length === 0) return dropped.every((term) => mayBeDropped(term, facts));
  return (
    dropped.length === 0 && !hintsAtRival(facts) && added.every((term) => mayBeAdded(term, facts))
  );
}

/** A rule of stars that the goldens print whatever is typed is left out, or drawn otherwise. */
function changesOnlyRules({ want, got, key }: Facts): boolean {
  const texts = [...want.map(({ terms }) => spelledOut(terms)), ...got];
  return (
    want.every(({ status }) => status === 'fixed') &&
    texts.every((text) => isRuleOfSymbols(text, key))
  );
}

/** Each result is there as it stands, and all that is new among the values is what was typed. */
function keepsAnswers(facts: Facts): boolean {
  const { wanted, printed, lost, gained, absent, partners, key } = facts;
  const hasResult = wanted.some(isResult);
  const isSpared = (term: Wanted): boolean =>
    term.role === 'echo' ? hasResult : term.role === 'choice' && !term.isFiller;
  const isRounded = (term: Wanted): boolean =>
    isNumber(term) && term.role !== 'echo' && partners.get(term)?.key !== term.key;
  if (!absent.every(isSpared) || lost.some(isRounded)) return false;
  // In text that is made of typed words, even `the` is part of the answer.
  const isText = wanted.some((term) => isWord(term) && /typed|echo/.test(term.role));
  if (
    isText &&
    gained.some((term) => isWord(term) && key.typed.has(term) && !key.suite.isInAll(term))
  )
    return false;
  const last = wanted.findLast((term) => isNumber(term) && isResult(term));
  if (!last || !gained.some(isNumber)) return true;
  // `The sum of 1 and 2 is 3` ends on its result. `4 is larger than 9` ends on a typed number by chance.
  const timesPrinted = printed.filter((term) => term.key === last.key).length;
  return (
    printed.findLast(isNumber)?.key === partners.get(last)?.key &&
    timesPrinted > key.typed.timesTyped(last)
  );
}

/** `The number is even` says `It is an even number`, but `miles to km: 3` is not `km to miles: 3`. */
function keepsOrder({ wanted, printed, lost, gained }: Facts): boolean {
  const [before = [], after = []] = [without(wanted, lost), without(printed, gained)].map((terms) =>
    terms.filter(isContent).map(({ key }) => key),
  );
  const isPair =
    before.length === 2 &&
    wanted.some(({ role }) => role === 'choice') &&
    !wanted.some(({ role }) => role === 'value' || role === 'typed');
  return isPair || before.join() === after.join();
}

/** Among several results, a line must keep a word that the others lack. */
function isToldApart({ want, wanted, printed, turn }: Facts): boolean {
  const valuesIn = ({ terms }: Pick<Reading, 'terms'>): number =>
    terms.filter(({ role }) => role === 'value').length;
  if (valuesIn({ terms: wanted }) > 1) return false;
  const others = turn().filter((line) => line !== want[0] && valuesIn(line) > 0);
  const own = without(
    wanted,
    others.flatMap(({ terms }) => terms),
  ).filter(isContent);
  return others.length === 0 || without(own, printed).length < own.length;
}

/** The label of an answer, or the noun after it, as in `an even number`. After a number it would be its unit. */
function mayBeDropped(term: Wanted, { want, wanted, partners }: Facts): boolean {
  if (want[0]?.status === 'unproven') return false;
  const at = wanted.indexOf(term);
  const isKeptResult = (each: Wanted): boolean =>
    each.clause === term.clause && isResult(each) && partners.has(each);
  const before = wanted[at - 1];
  const isShared = want[0]?.frame.some(({ key }) => key === term.key) ?? false;
  if (before && isKeptResult(before))
    return before.role === 'choice' && isContent(before) && isShared;
  return (
    term.role === 'wording' &&
    wanted.slice(at).some((each) => isKeptResult(each) && each.key !== 'not')
  );
}

/** A word of every golden, such as the `number` of its prompt, or a label in front of a value. */
function mayBeAdded(term: Term, facts: Facts): boolean {
  const { wanted, printed, absent, partners, key, turn } = facts;
  // It may stand for a typed word that is gone, or be the label of another line.
  if (absent.some((each) => each.role === 'echo' && isWord(each))) return false;
  if (turn().some(({ terms }) => terms.some((each) => each.key === term.key))) return false;
  const result = wanted.find(isResult);
  const at = result ? printed.indexOf(partners.get(result) as Term) : -1;
  const own = printed.indexOf(term);
  if (!result || at < 0) return false;
  if (result.role === 'choice')
    return key.suite.isInAll(term) && !isNumber(printed[own - 1] ?? term);
  // In `almost 3` and `minus 3`, the word belongs to the value.
  const between = printed.slice(own + 1, at + 1);
  return between.some(({ gap, key: word }) => gap.includes(':') || /^(is|are|=)$/.test(word));
}
