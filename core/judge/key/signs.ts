// The tests that the rules are made of.
import { hasText, promptOf } from '../compare/screen';
import { groupBy } from '../../support/group-by';
import { decimalsOf, valueOf } from '../compare/tokens';
import { isResult, type Reading, type Wanted } from './answer-key';
import type { CaseKey } from './case-key';
import type { Facts } from './facts';
import { movesEcho, pairByLabel, swapsLabels } from './partners';
import { isSymbolic } from './survey';
import {
  isContent,
  isNumber,
  isTypo,
  isWord,
  resemblesAny,
  termsOf,
  without,
  type Term,
} from './terms';

export function isInDrawing({ change, want, got, turn }: Facts): boolean {
  if (change !== 'extra') return want.some(({ isDrawn }) => isDrawn);
  return (
    turn().some(({ isDrawn }) => isDrawn) &&
    got.some((text) => isSymbolic({ text, end: 'newline' }))
  );
}

/** A row such as `*****` in a suite that draws nothing. */
export function isRuleOfSymbols(text: string, key: CaseKey): boolean {
  if (key.suite.hasDrawings || !isSymbolic({ text, end: 'newline' })) return false;
  return text.trim().length > 2 && key.read(text).status !== 'chosen';
}

/** Whether the same words, numbers and symbols stand in the same order. */
export function hasSameTerms({ wanted, printed }: Facts): boolean {
  const spelling = (terms: readonly Term[]): string =>
    terms.map((term) => (isNumber(term) ? term.key : term.text.toLowerCase())).join(' ');
  return spelling(wanted) === spelling(printed);
}

/** `1 2` as `12`, `a b` as `a  b`, or a row of a table that is indented or broken otherwise. */
export function movesData(facts: Facts): boolean {
  const { change, wanted, printed, absent, finding, key } = facts;
  const isLayout = change === 'spacing' || change === 'broken';
  if (change === 'block') return absent.length === 0 && facts.want.filter(isBareRow).length > 1;
  if (change === 'blank') return hasText(finding.want) && key.read(finding.want.text).isDrawn;
  if (!hasSameTerms(facts)) return isLayout && absent.some(({ role }) => role !== 'choice');
  const isText = (at: number): boolean =>
    wanted[at]?.type === 'word' && /typed|echo/.test(wanted[at].role);
  const moved = [...wanted.keys()].filter((at) => wanted[at]?.gap !== printed[at]?.gap);
  if (change !== 'broken' && moved.some((at) => isText(at) && isText(at - 1))) return true;
  if (!isLayout || wanted.some((term) => term.text.length > 1 && isWord(term))) return false;
  return change === 'broken'
    ? facts.want.some(({ terms }) => terms.length > 1)
    : moved[0] === 0 && wanted[0]?.gap !== '';
}

/** A row of a calendar, say, which means something else once it is broken elsewhere. */
function isBareRow({ terms }: Reading): boolean {
  return terms.length > 1 && !terms.some(isWord);
}

/** Each number that is written otherwise, beside the expected one. */
export function formatsOf({ finding, partners }: Facts): [want: string, got: string][] {
  if (finding.type === 'text' && finding.change === 'number-format') {
    const { want, got, parts } = finding;
    return parts.map((part) => [want.text.slice(...part.want), got.text.slice(...part.got)]);
  }
  return [...partners].flatMap(([want, got]) =>
    isNumber(want) && want.text !== got.text ? [[want.text, got.text]] : [],
  );
}

/** `1.3` for `1.33`, or `5:5` for `5:05`. */
export function losesDigits(facts: Facts): boolean {
  if (facts.absent.some(isResult) && facts.change !== 'number-format') return false;
  const isPadded = (number: string): boolean => /^-?0\d/.test(number);
  return formatsOf(facts).some(
    ([want, got]) =>
      isPadded(want) !== isPadded(got) ||
      (valueOf(want) !== valueOf(got) &&
        facts.lost.length > 0 &&
        decimalsOf(got) < Math.min(decimalsOf(want), 2)),
  );
}

export function losesAnswer(facts: Facts): boolean {
  const { change, wanted, absent, gained, turn } = facts;
  // `C` for `B` is another grade, but `Full` for `F` may be the same in other words.
  const isMark = ({ text }: Term): boolean => [...text].length === 1;
  const isOtherMark =
    wanted.every((term) => term.role !== 'choice' || isMark(term)) &&
    gained.filter((term) => isWord(term) && !term.isFiller).every(isMark);
  if (absent.some(({ role }) => (role === 'choice' ? isOtherMark : role !== 'echo'))) return true;
  const echoes = absent.filter(({ role }) => role === 'echo');
  if (echoes.length === 0) return false;
  // `It is prime` for `7 is prime` only leaves out what was typed, but `8 is prime` does not.
  const mayBeLeftOut =
    /words|spelling|missing|block/.test(change) && turn().some(({ terms }) => terms.some(isResult));
  return !mayBeLeftOut || areReplaced(echoes, facts);
}

/** Whether an echo is there with other capitals, or another value stands in its place. */
function areReplaced(echoes: readonly Term[], { printed, gained, partners, key }: Facts): boolean {
  const texts = new Set(printed.map(({ text }) => text));
  const unprinted = echoes.filter((term) => !isNumber(term) && !texts.has(term.text));
  if (without(unprinted, printed).length < unprinted.length) return true;
  const isOtherInput = (term: Term): boolean => isContent(term) && key.suite.isOnlyTyped(term);
  if (unprinted.length > 0 && gained.some(isOtherInput)) return true;
  const answers = new Set(partners.values());
  const isOther = (term: Term): boolean =>
    isNumber(term) && !answers.has(term) && !echoes.some((echo) => echo.key === term.key);
  return echoes.some(isNumber) && gained.some(isOther);
}

export function isSureTypo({ lost, gained, key: { suite, typed } }: Facts): boolean {
  // The `jpg` of `image/jpg` comes from the typed name, and is no slip of the finger for `jpeg`.
  const isNew = (term: Term): boolean => suite.goldensWith(term) === 0 && !typed.has(term);
  const isSure = (want: Term, got?: Term): boolean =>
    !!got && isTypo(want, got) && suite.goldensWith(want) > 1 && isNew(got);
  return (
    lost.length > 0 &&
    lost.length === gained.length &&
    lost.every((term, at) => isSure(term, gained[at]))
  );
}

/** A number that is neither expected nor typed, an echo that is moved or replaced, or the `+` of `B+`. */
export function addsStray(facts: Facts): boolean {
  const { wanted, printed, gained, partners } = facts;
  const isSign = (term: Term): boolean =>
    /^[+-]$/.test(term.key) &&
    term.gap === '' &&
    printed[printed.indexOf(term) - 1]?.text.length === 1;
  return (
    straysIn(facts).length > 0 ||
    movesEcho(wanted, printed, partners) ||
    replacesEchoedWord(facts) ||
    gained.some(isSign)
  );
}

/** `Hello name` for `Hello Ann`. At the start of a line, as in `Word has 3 letters`, it may be a subject. */
function replacesEchoedWord({ wanted, lost, gained }: Facts): boolean {
  const isEcho = (term: Wanted): boolean =>
    term.role === 'echo' && isWord(term) && term !== wanted[0];
  return (
    lost.length > 0 &&
    lost.every(isEcho) &&
    gained.length > 0 &&
    !gained.some(({ isFiller }) => isFiller)
  );
}

/** A typed number may be printed back once. The second 4 of `The larger of 9 and 4 is 4` is no echo. */
export function straysIn({ printed, gained, partners, key }: Facts): Term[] {
  const answers = new Set(partners.values());
  const isSpare = (term: Term): boolean => isNumber(term) && !answers.has(term);
  const spare = gained.filter(isSpare);
  if (!gained.some(isNumber)) return [];
  // Nor is the second 1 of `1 1 2 3`, which stands among the items of a list.
  const items = printed.filter((term, at) => {
    const before = printed[at - 1];
    return isSpare(term) && term.gap === ' ' && !!before && isNumber(before) && answers.has(before);
  });
  if (items.length > 0) return items;
  const byValue = groupBy(spare, (term) => term.key);
  return [...byValue.values()].flatMap((same) => same.slice(key.typed.timesTyped(same[0])));
}

/** The words that are gone, and not just spelt otherwise. */
function droppedWords({ lost, gained }: Facts): Term[] {
  return lost.filter(
    (term) => term.type !== 'symbol' && term.role !== 'echo' && !resemblesAny(term, gained),
  );
}

/** With no answer in the line to go by, its words may be the answer: `Sign: positive`, or any line of a lone golden. */
export function mayBeAnswer(facts: Facts): boolean {
  const { want, wanted } = facts;
  if (wanted.some(({ role }) => role === 'value' || role === 'typed')) return false;
  const isValue = (term: Term): boolean =>
    isNumber(term) ||
    (term === wanted.at(-1) && (term.gap.includes(':') || wanted.at(-2)?.key === '='));
  const isUnproven = want.some(({ status }) => status === 'unproven');
  return droppedWords(facts).some((term) => isUnproven || isValue(term));
}

/** Among several results, only its label tells which is which: `Largest: 1` may be `Min: 1` or `Max: 1`. */
export function losesLabel(facts: Facts): boolean {
  const { wanted, printed, gained, turn } = facts;
  const [words, said] = [wanted.filter(isWord), printed.filter(isWord)];
  const order = (some: Term[], others: Term[]): string =>
    [...new Set(some.map(({ key }) => key))]
      .filter((key) => others.some((term) => term.key === key))
      .join();
  const results = new Set(
    turn()
      .filter(({ terms }) => terms.some(isNumber))
      .map(({ shape }) => shape),
  );
  if (results.size < 2 && wanted.filter(isNumber).length < 2) return false;
  const values = wanted.filter(({ role }) => role === 'value');
  if (values.length > 1 && pairByLabel(wanted, printed).size === values.length) return false;
  if (swapsLabels(wanted, printed)) return true;
  const isRenamed =
    results.size > 1 &&
    gained.some(isWord) &&
    words.length > 0 &&
    droppedWords(facts).filter(isWord).length === words.length;
  return wanted.some(isNumber) && (isRenamed || order(words, said) !== order(said, words));
}

/** Whether it is a message where the golden only asks again, as after a bad answer. */
export function isRetry({ finding, turn, printed }: Facts): boolean {
  const prompt = promptOf(finding.turn.want);
  return (
    printed.some(isWord) &&
    turn().length === 0 &&
    prompt !== undefined &&
    termsOf(prompt.text).length > 0
  );
}

/** `Area` after `Perimeter`, or two messages. The lines of a sorted list have no labels, and are simply wrong. */
export function keepsLabels({ want, absent }: Facts): boolean {
  if (absent.length === 0) return true;
  const isLabelled = want.every(({ terms }) => terms.some(({ role }) => role === 'wording'));
  return isLabelled && new Set(want.map(({ shape }) => shape)).size === want.length;
}
