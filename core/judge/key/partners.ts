// Finds the answers of a golden's line among what was printed.
import { groupBy } from '../../support/group-by';
import { isSameValue } from '../compare/tokens';
import type { Wanted } from './answer-key';
import type { CaseKey } from './case-key';
import { isContent, isNumber, resemblesAny, type Term } from './terms';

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
  return pairRightClaims(readLabels(wanted, printed));
}

/** Of several right numbers under one label, the first counts. */
function pairRightClaims(claims: readonly [Wanted, Term][]): Partners {
  return new Map(claims.filter(([value, term]) => value.key === term.key).reverse());
}

/** `Min 10, max 2` for `Maximum 10, minimum 2` has both numbers in their order, under each other's label. */
export function swapsLabels(wanted: readonly Wanted[], printed: readonly Term[]): boolean {
  const claims = readLabels(wanted, printed);
  const paired = pairRightClaims(claims);
  return claims.filter(([value]) => !paired.has(value)).length > 1;
}

/** Each printed number that stands beside the label of a result, with that result. */
function readLabels(wanted: readonly Wanted[], printed: readonly Term[]): [Wanted, Term][] {
  const values = wanted.filter(({ role }) => role === 'value');
  if (values.length > MOST_LABELLED) return [];
  // The label comes first in `Max: 9, sum: 13`, and last in `3 days, 2 weeks`.
  const step = wanted[wanted.indexOf(values.at(-1) as Wanted) + 1]?.gap === ' ' ? 1 : -1;
  const labelled = values.flatMap((value) => {
    const label = labelOf(wanted, wanted.indexOf(value), step);
    return label ? [{ value, label }] : [];
  });
  if (new Set(labelled.map(({ label }) => label.key)).size < values.length) return [];

  return printed.flatMap((term, at): [Wanted, Term][] => {
    const isValue = isNumber(term) || values.some(({ key }) => key === term.key);
    const own = isValue && labelOf(printed, at, step);
    if (!own) return [];
    // `Max` is short for `Maximum`, unless it could be short for another label too.
    const alike = labelled.filter(({ label }) => resemblesAny(own, [label]));
    const meant = alike.length === 1 ? alike[0] : alike.find(({ label }) => label.key === own.key);
    return meant ? [[meant.value, term]] : [];
  });
}

/** The nearest word on one side of a term, past any small words and symbols. */
function labelOf(terms: readonly Term[], at: number, step: 1 | -1): Term | undefined {
  let next = at + step;
  while (terms[next]?.isFiller || terms[next]?.type === 'symbol') next += step;
  const label = terms[next];
  return label && isContent(label) ? label : undefined;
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
