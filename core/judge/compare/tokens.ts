/** A hyphen straight after a digit is a separator, as in 1206-993. */
const NUMBER = String.raw`(?:(?<!\d)-)?(?:\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?|(?<![\w.])\.\d+)(?:[eE][-+]?\d+)?|-?\b(?:NaN|Infinity|nan|inf)\b`;
const NUMBERS = new RegExp(NUMBER, 'g');
/** `a.m` and `isn't` are one word each. */
const WORD = String.raw`\p{L}(?:\.\p{L})+(?!\p{L})|[\p{L}\p{M}]+(?:['’]\p{L}+)?`;
const TOKEN = new RegExp(String.raw`(${NUMBER})|(${WORD})|[^ \t\r\n]`, 'gu');

/** Of a longer line, only this many characters are read for their meaning. */
export const MOST_READ = 100_000;

export interface Token {
  type: 'number' | 'word' | 'symbol';
  text: string;
  /** Where it starts. */
  at: number;
}

/** The numbers, words and other characters of a text, without the white space between them. */
export function tokensOf(text: string): Token[] {
  return Array.from(text.matchAll(TOKEN), ({ 0: found, 1: number, 2: word, index }) => ({
    type: number ? 'number' : word ? 'word' : 'symbol',
    text: found,
    at: index,
  }));
}

export function withoutNumbers(text: string): string {
  return text.replace(NUMBERS, '#');
}

export function valueOf(number: string): number {
  return Number(number.replaceAll(',', ''));
}

export function decimalsOf(number: string): number {
  return /\.(\d+)/.exec(number)?.[1]?.length ?? 0;
}

/** Whether one number is the other, written another way or rounded to `fewest` decimals or more. */
export function isSameValue(a: string, b: string, fewest = 1): boolean {
  // Doubles cannot tell long integers apart.
  if (/^-?\d+$/.test(a) && /^-?\d+$/.test(b)) return BigInt(a) === BigInt(b);
  const gap = Math.abs(valueOf(a) - valueOf(b));
  const places = Math.min(decimalsOf(a), decimalsOf(b));
  const isRounded = places >= fewest && decimalsOf(a) !== decimalsOf(b);
  return a === b || gap === 0 || (isRounded && gap <= 0.5 * 10 ** -places);
}
