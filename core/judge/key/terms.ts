import { plainLooking } from '../compare/characters';
import { isFillerWord, isNegationWord } from '../compare/english';
import { withoutColours } from '../compare/normalisers';
import { MOST_READ, tokensOf, valueOf, type Token } from '../compare/tokens';
import { editDistance } from '../../support/edit-distance';

const SENTENCE_MARK = /^[.,:;!?'"]$/;
const END_OF_CLAUSE = /[.,;!?]['"]?\s/;
/** A word is held against this many others, so that time grows in step with a long line. */
const MOST_COMPARED = 200;
/** The terms of this many characters are kept. */
const MOST_KNOWN = 500_000;

/** A word, a number or a run of one symbol. Sentence marks are no terms. */
export interface Term extends Pick<Token, 'type' | 'text'> {
  /** Equal for `Sum` and `sum`, for `3` and `3.0`, and for `no` and `not`. */
  key: string;
  /** The spaces and sentence marks before it. */
  gap: string;
  /** Counts the parts of its line. `You chose rock. You win` has two. */
  clause: number;
  /** A word such as `the`, which says nothing by itself. */
  isFiller: boolean;
}

/** A suite's lines recur in every case and for every student. */
const known = new Map<string, Term[]>();
let knownCharacters = 0;

export function termsOf(whole: string): Term[] {
  const text = whole.slice(0, MOST_READ);
  const found = known.get(text);
  if (found) return found;
  if (knownCharacters > MOST_KNOWN) {
    known.clear();
    knownCharacters = 0;
  }
  const terms = split(text);
  known.set(text, terms);
  knownCharacters += text.length;
  return terms;
}

function split(line: string): Term[] {
  // The sign of -$5 belongs to its number.
  const plain = plainLooking(withoutColours(line)).replace(/-(\p{Sc})(?=\d)/gu, '$1-');
  const terms: Term[] = [];
  let end = 0;
  let clause = 0;
  for (const { type, text, at } of tokensOf(plain)) {
    if (SENTENCE_MARK.test(text)) continue;
    const last = terms.at(-1);
    const gap = plain.slice(end, at);
    end = at + text.length;
    if (type === 'symbol' && gap === '' && last?.text.endsWith(text)) {
      last.text += text;
      last.key = last.text;
      continue;
    }
    if (last && (END_OF_CLAUSE.test(gap) || text === 'and')) clause++;
    const rest = plain.slice(end, end + 20);
    terms.push({
      type,
      text,
      key: keyOf(type, text, rest),
      gap,
      clause,
      isFiller: isFiller(text, rest),
    });
  }
  return terms;
}

function keyOf(type: Term['type'], text: string, rest: string): string {
  // Doubles cannot tell long integers apart.
  if (type === 'number') return /^[^.]{16}|[nN]/.test(text) ? text : String(valueOf(text));
  const small = text.toLowerCase().replaceAll('.', '');
  // As in `No. of vowels` and `The no is even`.
  if (small === 'no' && /^\.? (of|is)\b|^\. ?\d/.test(rest)) return 'number';
  return isNegationWord(small) ? 'not' : small;
}

/** The `a` of `a B` is an article, and those of `Grade A` and `a is larger` are not. */
function isFiller(text: string, rest: string): boolean {
  if (text.toLowerCase() !== 'a') return isFillerWord(text);
  const next = /^ ['"]?([\p{L}\p{N}]+)/u.exec(rest)?.[1];
  return text === 'a' && next !== undefined && (next.length === 1 || !isFillerWord(next));
}

export function spelledOut(terms: readonly Term[]): string {
  return terms.map((term, at) => (at > 0 ? term.gap : '') + term.text).join('');
}

/** The terms of `some` that `others` lack, counting repeats. An article does not stand for the letter A. */
export function without<T extends Term>(some: readonly T[], others: readonly Term[]): T[] {
  const nameOf = ({ key, isFiller }: Term): string => (isFiller ? `${key} ` : key);
  const left = new Map<string, number>();
  for (const name of others.map(nameOf)) left.set(name, (left.get(name) ?? 0) + 1);
  return some.filter((term) => {
    const count = left.get(nameOf(term)) ?? 0;
    left.set(nameOf(term), count - 1);
    return count <= 0;
  });
}

/** One wrong letter after the first in a word of four or more, or a rule of another length. */
export function isTypo(want: Term, got: Term): boolean {
  if (want.type !== got.type || want.type === 'number' || want.key[0] !== got.key[0]) return false;
  if (want.type === 'symbol') return Math.min(want.key.length, got.key.length) > 2;
  return want.key.length >= 4 && editDistance(want.key, got.key) <= 1;
}

/** As `Failed` resembles `Fail`. */
function resembles(a: Term, b: Term): boolean {
  const isStem = (stem: Term, word: Term): boolean =>
    stem.type === 'word' && stem.key.length >= 3 && word.key.startsWith(stem.key);
  return a.key === b.key || isTypo(a, b) || isStem(a, b) || isStem(b, a);
}

export function resemblesAny(term: Term, others: readonly Term[]): boolean {
  return others.slice(0, MOST_COMPARED).some((other) => resembles(term, other));
}

export function isWord({ type }: Term): boolean {
  return type === 'word';
}

export function isNumber({ type }: Term): boolean {
  return type === 'number';
}

/** `not`, `no`, `yes`, `true` or `false`. */
export function isYesOrNo({ key }: Term): boolean {
  return /^(not|yes|true|false)$/.test(key);
}

/** A word that names something, as `leap` and `year` do in `No, it is not a leap year`. */
export function isContent(term: Term): boolean {
  return isWord(term) && !term.isFiller && !isYesOrNo(term);
}

/** How often some terms deny something. `No, it is not` does so once. */
export function countNegations(terms: readonly Term[]): number {
  const negations = terms.filter(({ key }) => key === 'not' || key === 'false');
  const startsWithNo = terms[0]?.text.toLowerCase() === 'no' && terms[1]?.gap !== ' ';
  return negations.length > 1 && startsWithNo ? negations.length - 1 : negations.length;
}
