// A finding in the terms of the key, which is all that a rule looks at.
import type { InText } from '../compare/finding';
import { hasText, type ScreenLine } from '../compare/screen';
import { isSameValue } from '../compare/tokens';
import { lazy } from '../../support/lazy';
import type { Reading } from './answer-key';
import type { CaseKey } from './case-key';
import { promptOf } from './survey';
import { isNumber, termsOf, without, type Term } from './terms';

/** Of a long run of lines, this many are read. */
const MOST_LINES = 500;

type Wanted = Reading['terms'][0];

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
  /** The answers that are not printed, or not in their order. */
  absent: Wanted[];
  isPrompt: boolean;
  /** It comes before the first read. */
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
  const [wanted, printed] = [want.flatMap(({ terms }) => terms), got.flatMap(termsOf)];
  const [lines, side] = want.length > 0 ? [wantLines, turn.want] : [gotLines, turn.got];
  return {
    ...{ finding, change, key, want, wanted, got, printed },
    lost: without(wanted, printed),
    gained: without(printed, wanted),
    // The 12 of `12-hour time: 0:00` is not the 12 that is expected after it.
    absent:
      change === 'number'
        ? wanted.filter((term, at) => term.role !== 'wording' && term.key !== printed[at]?.key)
        : absentFrom(printed, wanted, key),
    isPrompt: lines.length === 1 && lines[0]?.offset === promptOf(side)?.offset,
    isOpening: turn.index === 0 && turn.want.at(-1)?.end === 'input',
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
  const { want, alone } = finding;
  return [want.text, alone].map((texts) => texts.split('\n').map((text) => ({ ...want, text })));
}

export function absentFrom(printed: readonly Term[], wanted: Wanted[], key: CaseKey): Wanted[] {
  const isSame = (answer: Wanted, term: Term): boolean => {
    if (answer.role === 'typed' || (answer.role === 'echo' && !isNumber(answer)))
      return answer.text === term.text;
    const mayRound = isNumber(answer) && isNumber(term) && !key.statesAnswers;
    return answer.key === term.key || (mayRound && isSameValue(answer.text, term.text));
  };
  let [from, misses] = [0, 0];
  return wanted.filter((answer) => {
    if (answer.role === 'wording' || misses > 20) return false;
    // `not` may move within its sentence, but the numbers of a list may not.
    if (answer.role === 'choice') return !printed.some((term) => isSame(answer, term));
    let at = from;
    while (at < printed.length && !isSame(answer, printed[at] as Term)) at++;
    if (at < printed.length) from = at + 1;
    return at === printed.length && ++misses > 0;
  });
}
