// Finds the answers of a golden's line among what was printed.
import { groupBy } from '../../support/group-by';
import { isSameValue } from '../compare/tokens';
import type { Wanted } from './answer-key';
import type { CaseKey } from './case-key';
import { isContent, isNumber, type Term } from './terms';

/** Each miss costs a search of all that was printed. */
const MOST_MISSES = 20;
/** A line with more results than this is a list. */
const MOST_LABELLED = 10;

/** For each answer that is there, the printed term that gives it. */
export type Partners = Map<Wanted, Term>;

export function pairInPlace(wanted: readonly Wanted[], printed: readonly Term[]): Partners {
  const partners: Partners = new Map();
  for (const [at, term] of wanted.entries())
    if (term.key === printed[at]?.key) partners.set(term, printed[at]);
  return partners;
}

/** Finds each answer among the printed terms. One that is not there, or not in its order, gets no partner. */
export function pairAnswers(
  wanted: readonly Wanted[],
  printed: readonly Term[],
  key: CaseKey,
): Partners {
  const data = wanted.filter(({ role }) => role !== 'wording' && role !== 'choice');
  let partners = pairInOrder(data, printed, key);
  // The lone `1` for `The factorial of 1 is 1` is the result, and not the echo.
  const results = data.filter(({ role }) => role !== 'echo');
  if (results.some((term) => !partners.has(term))) {
    const ofResults = pairInOrder(results, printed, key);
    const byLabel = ofResults.size === results.length ? ofResults : pairByLabel(wanted, printed);
    if (results.every((term) => byLabel.has(term))) partners = byLabel;
  }
  return new Map([...partners, ...pairChoices(wanted, printed)]);
}

/** `not` may move within its sentence, though the numbers of a list may not. */
function pairChoices(wanted: readonly Wanted[], printed: readonly Term[]): Partners {
  const nameOf = ({ key, isFiller }: Term): string =>
    `${key === 'false' ? 'not' : key} ${isFiller}`;
  const choices = wanted.filter(({ role }) => role === 'choice');
  const unused = groupBy(choices.length > 0 ? printed : [], nameOf);
  function take(term: Wanted, isInClause: boolean): Term | undefined {
    const same = unused.get(nameOf(term)) ?? [];
    const at = same.findIndex(({ clause }) => !isInClause || clause === term.clause);
    return at < 0 ? undefined : same.splice(at, 1)[0];
  }
  // The first `rock` of `I chose rock. You chose paper` does not stand for an expected second one.
  const inClause = choices.map((choice) => take(choice, true));
  for (const term of wanted) if (term.role === 'wording') take(term, true);
  const partners: Partners = new Map();
  for (const [at, choice] of choices.entries()) {
    const partner = inClause[at] ?? take(choice, false);
    if (partner) partners.set(choice, partner);
  }
  return partners;
}

/** In `12 months and 52 weeks`, each number has a word of its own beside it, so their order is free. */
export function pairByLabel(wanted: readonly Wanted[], printed: readonly Term[]): Partners {
  const partners: Partners = new Map();
  const values = wanted.filter(({ role }) => role === 'value');
  if (values.length > MOST_LABELLED) return partners;
  // The label comes first in `Max: 9, sum: 13`, and last in `3 days, 2 weeks`.
  const step = wanted[wanted.indexOf(values.at(-1) as Wanted) + 1]?.gap === ' ' ? 1 : -1;
  const labelOf = (term: Term, terms: readonly Term[]): string | undefined => {
    const words = terms.filter(
      (each) => each === term || !(each.isFiller || each.type === 'symbol'),
    );
    const label = words[words.indexOf(term) + step];
    return label && isContent(label) ? label.key : undefined;
  };
  const labels = values.map((value) => labelOf(value, wanted));
  if (labels.includes(undefined) || new Set(labels).size < labels.length) return partners;
  for (const [at, value] of values.entries()) {
    const partner = printed.find(
      (term) => term.key === value.key && labelOf(term, printed) === labels[at],
    );
    if (partner) partners.set(value, partner);
  }
  return partners;
}

function pairInOrder(answers: readonly Wanted[], printed: readonly Term[], key: CaseKey): Partners {
  const isSame = (answer: Wanted, term: Term): boolean => {
    if (!isNumber(answer) && answer.role !== 'value') return answer.text === term.text;
    const mayRound = isNumber(answer) && isNumber(term) && !key.statesAnswers;
    return answer.key === term.key || (mayRound && isSameValue(answer.text, term.text));
  };
  const partners: Partners = new Map();
  let from = 0;
  let misses = 0;
  for (const answer of answers) {
    let at = from;
    while (at < printed.length && !isSame(answer, printed[at] as Term)) at++;
    if (at < printed.length) {
      partners.set(answer, printed[at] as Term);
      from = at + 1;
    } else misses++;
    if (misses > MOST_MISSES) break;
  }
  return partners;
}

/** Whether an echo is printed, but out of its order, as in `2 - 6 = 4` for `6 - 2 = 4`. */
export function movesEcho(
  wanted: readonly Wanted[],
  printed: readonly Term[],
  partners: Partners,
): boolean {
  const used = new Set(partners.values());
  const spare = new Set(printed.filter((term) => !used.has(term)).map(({ key }) => key));
  return wanted.some((term) => term.role === 'echo' && !partners.has(term) && spare.has(term.key));
}
