// The tests that the rules are made of.
import { hasText } from '../compare/screen';
import { decimalsOf } from '../compare/tokens';
import type { Reading } from './answer-key';
import type { Facts } from './facts';
import { isSymbolic, promptOf, type Shape } from './survey';
import { isNumber, isTypo, isWord, resembles, termsOf, without, type Term } from './terms';

export function isInDrawing({ change, want, got, turn }: Facts): boolean {
  if (change !== 'extra') return want.some(({ isDrawn }) => isDrawn);
  return (
    turn().some(({ isDrawn }) => isDrawn) &&
    got.some((text) => isSymbolic({ text, end: 'newline' }))
  );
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
function formatsOf({ finding }: Facts): [want: string, got: string][] {
  if (finding.type !== 'text' || finding.change !== 'number-format') return [];
  const { want, got, parts } = finding;
  return parts.map((part) => [want.text.slice(...part.want), got.text.slice(...part.got)]);
}

/** `1.3` for `1.33`, or `5:5` for `5:05`. */
export function losesDigits(facts: Facts): boolean {
  const isPadded = (number: string): boolean => /^-?0\d/.test(number);
  return formatsOf(facts).some(
    ([want, got]) =>
      isPadded(want) !== isPadded(got) ||
      (facts.lost.length > 0 && decimalsOf(got) < Math.min(decimalsOf(want), 2)),
  );
}

/** Whether it is a line that the goldens print for other input, or says what tells that line from ours. */
export function isRival({ change, want, got, printed, key }: Facts): boolean {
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
  return ours.rivals.some((rival) => saysRival(printed, rival.terms, ours.terms));
}

/** `An even one!` says `It is even`, where `It is odd` is expected. */
function saysRival(printed: Term[], rival: Term[], ours: Term[]): boolean {
  const telling = without(rival, ours).filter(isWord);
  return (
    telling.length > 0 &&
    without(telling, printed).length === 0 &&
    negationsIn(rival) === negationsIn(printed)
  );
}

export function losesAnswer({ change, wanted, absent, gained, turn }: Facts): boolean {
  // `C` for `B` is another grade, but `Full` for `F` may be the same in other words.
  const isMark = ({ text }: Term): boolean => [...text].length === 1;
  const isOtherMark =
    wanted.every((term) => term.role !== 'choice' || isMark(term)) &&
    gained.filter(isWord).every(isMark);
  return absent.some(({ role }) => {
    if (role === 'choice') return isOtherMark;
    if (role !== 'echo' || (change !== 'words' && change !== 'missing')) return true;
    // `It is prime` for `7 is prime` only leaves out what was typed.
    return turn().every(({ terms }) => terms.every((term) => /wording|echo/.test(term.role)));
  });
}

export function isSureTypo({ lost, gained, key: { suite } }: Facts): boolean {
  const isSure = (want: Term, got?: Term): boolean =>
    !!got && isTypo(want, got) && suite.goldensWith(want) > 1 && suite.goldensWith(got) === 0;
  return (
    lost.length > 0 &&
    lost.length === gained.length &&
    lost.every((term, at) => isSure(term, gained[at]))
  );
}

/** A `not` more or less, a number that is neither expected nor typed, or the `+` of `B+`. */
export function addsMeaning({ wanted, printed, gained, key }: Facts): boolean {
  const isSign = (term: Term): boolean =>
    /^[+-]$/.test(term.key) &&
    term.gap === '' &&
    printed[printed.indexOf(term) - 1]?.text.length === 1;
  const isStray = (term: Term): boolean => isNumber(term) && !key.typed.has(term);
  return (
    negationsIn(wanted) !== negationsIn(printed) ||
    gained.some((term) => isStray(term) || isSign(term))
  );
}

/** Whether half or more of the words that tell this message from another are gone. */
export function losesChoice({ wanted, absent, gained, key }: Facts): boolean {
  const isRespelt = (term: Term): boolean =>
    key.suite.goldensWith(term) > 1 && gained.some((other) => resembles(term, other));
  const gone = absent.filter((term) => term.role === 'choice' && !isRespelt(term));
  return (
    gone.length > 0 && 2 * gone.length >= wanted.filter(({ role }) => role === 'choice').length
  );
}

/** The words that are gone, and not just spelt otherwise. */
function droppedWords({ lost, gained }: Facts): Term[] {
  return lost.filter(
    (term) => term.type !== 'symbol' && !gained.some((other) => resembles(term, other)),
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
  const isRenamed =
    results.size > 1 &&
    gained.some(isWord) &&
    words.length > 0 &&
    droppedWords(facts).filter(isWord).length === words.length;
  return wanted.some(isNumber) && (isRenamed || order(words, said) !== order(said, words));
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

/** Whether an extra line is like a line of the answer, or has the word that tells a rival from it. */
export function addsNearAnswer(facts: Facts): boolean {
  const { turn, printed, key, got, finding } = facts;
  const telling = turn().flatMap(({ rivals, terms }) =>
    rivals.flatMap((rival) =>
      without(rival.terms, terms).filter(
        (term) => isWord(term) && term.key.length > 2 && term.key !== 'not',
      ),
    ),
  );
  const kept = finding.turn.got
    .slice(0, 50)
    .filter((line) => finding.type === 'lines' && !finding.printed.includes(line));
  const shapes = new Set([
    ...kept.filter(hasText).map(({ text }) => key.suite.shapeIdOf(text, key.typed)),
  ]);
  return (
    got.some((text) => shapes.has(key.suite.shapeIdOf(text, key.typed))) ||
    shapesOf(facts).some(({ terms }) => terms.some(isWord)) ||
    printed.some((term) => telling.some((word) => resembles(word, term)))
  );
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

function negationsIn(terms: readonly Term[]): number {
  return terms.filter(({ key }) => key === 'not').length;
}

/** `Area` after `Perimeter`, or two messages. The lines of a sorted list have no labels, and are simply wrong. */
export function keepsLabels({ want, absent }: Facts): boolean {
  if (absent.length === 0) return true;
  const isLabelled = want.every(({ terms }) => terms.some(({ role }) => role === 'wording'));
  return isLabelled && new Set(want.map(({ shape }) => shape)).size === want.length;
}
