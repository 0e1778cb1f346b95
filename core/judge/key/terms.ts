import { plainLooking } from '../compare/characters';
import { withoutColours } from '../compare/normalisers';
import { tokensOf, valueOf, type Token } from '../compare/tokens';
import { editDistance } from '../../support/edit-distance';

const SENTENCE_MARK = /^[.,:;!?'"]$/;
const NEGATION = /^(no|not|never|cannot|\p{L}+n't)$/u;
const LONGEST_LINE = 5000;
const MOST_KNOWN = 20_000;

/** A word, a number or a run of one symbol. Sentence marks are no terms. */
export interface Term extends Pick<Token, 'type' | 'text'> {
  /** Equal for `Sum` and `sum`, for `3` and `3.0`, and for `no` and `not`. */
  key: string;
  /** The spaces and sentence marks before it. */
  gap: string;
}

/** A suite's lines recur in every case and for every student. */
const known = new Map<string, Term[]>();

export function termsOf(text: string): Term[] {
  const terms = known.get(text) ?? split(text);
  if (known.size > MOST_KNOWN) known.clear();
  if (text.length < LONGEST_LINE) known.set(text, terms);
  return terms;
}

function split(line: string): Term[] {
  // The sign of -$5 belongs to its number.
  const plain = plainLooking(withoutColours(line)).replace(/-(\p{Sc})(?=\d)/gu, '$1-');
  const terms: Term[] = [];
  let end = 0;
  for (const { type, text, at } of tokensOf(plain)) {
    if (SENTENCE_MARK.test(text)) continue;
    const last = terms.at(-1);
    if (type === 'symbol' && at === end && last?.text.endsWith(text)) last.key = last.text += text;
    else terms.push({ type, text, key: keyOf(type, text), gap: plain.slice(end, at) });
    end = at + text.length;
  }
  return terms;
}

function keyOf(type: Term['type'], text: string): string {
  // Doubles cannot tell long integers apart.
  if (type === 'number') return /^[^.]{16}|[nN]/.test(text) ? text : String(valueOf(text));
  const small = text.toLowerCase().replaceAll('.', '');
  return NEGATION.test(small) ? 'not' : small;
}

export function spelledOut(terms: readonly Term[]): string {
  return terms.map((term, at) => (at > 0 ? term.gap : '') + term.text).join('');
}

/** The terms of `some` that `others` lack, counting repeats. */
export function without<T extends Term>(some: readonly T[], others: readonly Term[]): T[] {
  const left = new Map<string, number>();
  for (const { key } of others) left.set(key, (left.get(key) ?? 0) + 1);
  return some.filter(({ key }) => {
    left.set(key, (left.get(key) ?? 0) - 1);
    return (left.get(key) ?? 0) < 0;
  });
}

/** One wrong letter after the first in a word of four or more, or a rule of another length. */
export function isTypo(want: Term, got: Term): boolean {
  if (want.type !== got.type || want.type === 'number' || want.key[0] !== got.key[0]) return false;
  if (want.type === 'symbol') return Math.min(want.key.length, got.key.length) > 2;
  return want.key.length >= 4 && editDistance(want.key, got.key) <= 1;
}

/** As `Failed` resembles `Fail`. */
export function resembles(a: Term, b: Term): boolean {
  const isStem = (stem: Term, word: Term): boolean =>
    stem.type === 'word' && stem.key.length >= 3 && word.key.startsWith(stem.key);
  return a.key === b.key || isTypo(a, b) || isStem(a, b) || isStem(b, a);
}

export function isWord({ type }: Term): boolean {
  return type === 'word';
}

export function isNumber({ type }: Term): boolean {
  return type === 'number';
}
