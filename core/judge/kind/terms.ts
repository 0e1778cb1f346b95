import type { Exchange } from '../../transcript/transcript';
import { plainLooking } from '../../compare/characters';
import type { ScreenLine } from '../../compare/screen';
import { tokensOf, withoutNumbers, type Token } from '../../compare/tokens';

export type Line = Pick<ScreenLine, 'text' | 'end' | 'asked'>;

const ASKED_CHARACTERS = 200;

/** A token in its line. */
export interface Term extends Token {
  /** Equal for two spellings of one word. A single letter keeps its case: it is mostly a value. */
  key: string;
  /** Itself with its neighbour on each side. */
  contexts: [string, string];
  before: Token | undefined;
  after: Token | undefined;
  line: { end: Line['end']; place: string; numbers: string[] };
}

/** A suite's lines recur in every case and for every student, so equal lines share their terms. */
const known = new Map<string, Term[]>();
const MOST_KNOWN_CHARACTERS = 200_000;
let knownCharacters = 0;

export function termsOf(lines: readonly Line[]): Term[] {
  const all: Term[] = [];
  for (const line of lines) if (line.text !== '') for (const term of recall(line)) all.push(term);
  return all;
}

function recall(line: Line): Term[] {
  const key = `${line.end}\n${line.asked?.slice(-ASKED_CHARACTERS)}\n${line.text}`;
  let terms = known.get(key);
  if (terms) return terms;
  if ((knownCharacters += key.length) > MOST_KNOWN_CHARACTERS) {
    known.clear();
    knownCharacters = 0;
  }
  known.set(key, (terms = termsInLine(line)));
  return terms;
}

/** Texts that follow the same question, and are both prompts or both not, have one place. */
export function placeOf({ asked, end }: Line): string {
  const question = asked === undefined ? '?' : shapeOf(asked.slice(-ASKED_CHARACTERS));
  return `${question} ${end === 'input' ? 'prompt' : 'output'}`;
}

function termsInLine({ text, end, asked }: Line): Term[] {
  // The sign of -$5 belongs to its number.
  const tokens = tokensOf(plainLooking(text).replace(/-(\p{Sc})(?=\d)/gu, '$1-'));
  const keys = tokens.map(keyOf);
  const near = (index: number): string =>
    tokens[index]?.type === 'number' ? '#' : (keys[index] ?? '');
  const numbers = tokens
    .filter(({ type }) => type === 'number')
    .slice(0, 20)
    .map((token) => token.text);
  const line = { end, place: placeOf({ text, end, asked }), numbers };
  return tokens.map(({ type, text, at }, index): Term => {
    const [key, before, after] = [keys[index] as string, tokens[index - 1], tokens[index + 1]];
    const contexts: Term['contexts'] = [`${near(index - 1)} ${key}`, `${key}\n${near(index + 1)}`];
    return { type, text, at, key, before, after, contexts, line };
  });
}

export function isInPrompt({ line }: Term): boolean {
  return line.end === 'input';
}

/** For the word that ends a line of output, what stands before it. */
export function slotOf(term: Term): string | undefined {
  const { type, key, after, contexts } = term;
  const isLast = type === 'word' && after === undefined && !isInPrompt(term);
  return isLast ? `^${contexts[0].slice(0, -key.length)}` : undefined;
}

/** Whether it follows the token before it with no space between. */
export function isAttached({ before, at }: Term): boolean {
  return before !== undefined && before.at + before.text.length === at;
}

export function typedKeys({ inputs }: Pick<Exchange, 'inputs'>): Set<string> {
  return new Set(
    tokensOf(inputs.map(({ text }) => text).join(' ')).map(({ text }) => text.toLowerCase()),
  );
}

/** A line's words, and where its numbers stand. */
export function shapeOf(text: string): string {
  return withoutNumbers(text)
    .toLowerCase()
    .replace(/[^\p{L}#]+/gu, '');
}

/** Whether a line has something on it, but no word. */
export function isBare(text: string): boolean {
  return text.trim() !== '' && !/\p{L}{2}/u.test(text);
}

function keyOf({ type, text }: Token): string {
  return type === 'word' && text.length > 1 ? text.toLowerCase() : text;
}
