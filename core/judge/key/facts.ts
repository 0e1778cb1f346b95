// A finding in the terms of the key, which is all that a rule looks at.
import type { InText } from '../compare/finding';
import { hasText, promptOf, type ScreenLine } from '../compare/screen';
import { MOST_READ } from '../compare/tokens';
import { lazy } from '../../support/lazy';
import type { Reading, Wanted } from './answer-key';
import type { CaseKey } from './case-key';
import { pairAnswers, pairInPlace, type Partners } from './partners';
import { termsOf, without, type Term } from './terms';

/** Of a long run of lines, this many are read. */
const MOST_LINES = 500;

export interface Facts {
  finding: InText;
  change: InText['change'];
  key: CaseKey;
  /** The expected lines that it concerns, and their terms. */
  want: Reading[];
  wanted: Wanted[];
  /** The lines that stand in their place, had nothing else differed, and their terms. */
  got: string[];
  printed: Term[];
  lost: Wanted[];
  gained: Term[];
  partners: Partners;
  /** The answers that are not printed, or not in their order. */
  absent: Wanted[];
  isPrompt: boolean;
  /** It comes before the first read, here or in another turn, as a menu does. */
  isOpening: boolean;
  /** All the expected lines of its turn, but for the prompt. */
  turn(): Reading[];
}

export function factsOf(finding: InText, key: CaseKey): Facts {
  const { turn, change } = finding;
  const [wantLines, gotLines] = sidesOf(finding).map((lines) =>
    lines.slice(0, MOST_LINES).filter(hasText),
  ) as [ScreenLine[], ScreenLine[]];
  const want = wantLines.map(({ text }) => key.read(text));
  const got = gotLines.map(({ text }) => text);
  const wanted = want.flatMap(({ terms }) => terms);
  const printed = got.flatMap(termsOf);
  const [lines, side] = want.length > 0 ? [wantLines, turn.want] : [gotLines, turn.got];
  const isFirstTurn = turn.index === 0 && turn.want.at(-1)?.end === 'input';
  // The 12 of `12-hour time: 0:00` is not the 12 that is expected after it.
  const isInPlace = change === 'number' && wanted.length === printed.length;
  const partners = isInPlace ? pairInPlace(wanted, printed) : pairAnswers(wanted, printed, key);
  return {
    finding,
    change,
    key,
    want,
    wanted,
    got,
    printed,
    lost: without(wanted, printed),
    gained: without(printed, wanted),
    partners,
    absent: wanted.filter((term) => term.role !== 'wording' && !partners.has(term)),
    isPrompt: lines.length === 1 && lines[0]?.offset === promptOf(side)?.offset,
    isOpening: isFirstTurn || (want.length > 0 && want.every(({ isInOpening }) => isInOpening)),
    turn: lazy(() => saidIn(turn.want).map(({ text }) => key.read(text))),
  };
}

/** The lines of a turn that say something, and do not ask. */
export function saidIn(turn: readonly ScreenLine[]): ScreenLine[] {
  const prompt = promptOf(turn);
  return turn.slice(0, MOST_LINES).filter((line) => hasText(line) && line !== prompt);
}

function sidesOf(finding: InText): ScreenLine[][] {
  if (finding.type !== 'text') return [finding.wanted, finding.printed];
  const { want, alone, parts } = finding;
  // Too long a line is read from the word before the difference.
  const isLong = want.text.length > MOST_READ;
  const start = isLong ? want.text.lastIndexOf(' ', parts[0].want[0] - 2) + 1 : 0;
  return [want.text, alone].map((whole) =>
    whole
      .slice(start)
      .split('\n')
      .map((text) => ({ ...want, text })),
  );
}
