// `ignoreLineBreaks`: what was printed is wrapped as the golden is, and then compared line by line.
import type { Tolerances } from '../transcript/settings';
import type { Screens } from './difference';
import { textsMatch } from './match-text';
import { wordsIn } from './normalisers';
import { turnsOf, type ScreenLine } from './screen';

/** The words of some lines, with the line that each stands in. */
interface Words {
  texts: string[];
  lines: ScreenLine[];
}

/** Under `ignoreLineBreaks`, breaks the printed lines of each turn where the golden's break. */
export function inExpectedLines(screens: Screens): Screens {
  if (!screens.rules.ignoreLineBreaks) return screens;
  const rules = { ...screens.rules, ignoreBlankLines: true };
  const wanted = turnsOf(screens.want);
  const got = turnsOf(screens.got).flatMap((turn, index) => {
    const want = wanted[index];
    if (!want || areSame(want, turn)) return turn;
    return endLike(want, turn, rewrap(want, turn, rules));
  });
  return { want: screens.want, got, rules };
}

function areSame(want: readonly ScreenLine[], got: readonly ScreenLine[]): boolean {
  return want.length === got.length && want.every(({ text }, at) => text === got[at]?.text);
}

/** Each turn as one line, with single spaces. */
export function joinTurns(lines: readonly ScreenLine[]): ScreenLine[] {
  return turnsOf(lines).map((turn) => ({
    text: turn.flatMap(({ text }) => wordsIn(text)).join(' '),
    end: turn.at(-1)?.end ?? 'end',
    offset: turn[0]?.offset ?? 0,
  }));
}

/** The lines that match at the start and at the end are set apart, so that one lost word shifts no others. */
function rewrap(turn: ScreenLine[], got: ScreenLine[], rules: Tolerances): ScreenLine[] {
  const want = turn
    .map((line) => ({ ...line, size: wordsIn(line.text).length }))
    .filter(({ size }) => size > 0);
  const words = wordsOf(got);
  let start = 0;
  let end = words.texts.length;

  const head: ScreenLine[] = [];
  for (const { text, size } of want) {
    const line = lineOf(words, start, start + size);
    if (size > end - start || !textsMatch(text, line.text, rules)) break;
    head.push(line);
    start += size;
  }
  const tail: ScreenLine[] = [];
  for (const { text, size } of want.slice(head.length).reverse()) {
    const line = lineOf(words, end - size, end);
    if (size > end - start || !textsMatch(text, line.text, rules)) break;
    tail.push(line);
    end -= size;
  }
  tail.reverse();
  const left = want.slice(head.length, want.length - tail.length).map(({ size }) => size);
  if (left.length === 0 && start === end) return head.concat(tail);

  // `{any}` and `ignoreAllSpace` let a right text have another number of words.
  if (textsMatch(want.map(({ text }) => text).join(' '), words.texts.join(' '), rules))
    return want.map(({ text, offset }) => ({ text, end: 'newline', offset }));

  const isAsLong = left.reduce((sum, size) => sum + size, 0) === end - start;
  for (const size of isAsLong ? left : printedSizes(words, start, end)) {
    head.push(lineOf(words, start, start + size));
    start += size;
  }
  return head.concat(tail);
}

function wordsOf(lines: readonly ScreenLine[]): Words {
  const words: Words = { texts: [], lines: [] };
  for (const line of lines) {
    for (const text of wordsIn(line.text)) {
      words.texts.push(text);
      words.lines.push(line);
    }
  }
  return words;
}

function lineOf({ texts, lines }: Words, start: number, end: number): ScreenLine {
  const text = texts.slice(start, end).join(' ');
  return { text, end: 'newline', offset: lines[start]?.offset ?? 0 };
}

/** How many of these words stand in each printed line. */
function printedSizes({ lines }: Words, start: number, end: number): number[] {
  const sizes = new Map<ScreenLine, number>();
  for (const line of lines.slice(start, end)) sizes.set(line, (sizes.get(line) ?? 0) + 1);
  return [...sizes.values()];
}

/** The program still reads or ends where it did, but its last line is open only if the golden's is. */
function endLike(want: ScreenLine[], got: ScreenLine[], lines: ScreenLine[]): ScreenLine[] {
  const { end, offset, text } = got.at(-1) as ScreenLine;
  const last = lines.at(-1);
  if (last && wordsIn(want.at(-1)?.text ?? '').length > 0) return lines.with(-1, { ...last, end });
  return [...lines, { text: '', end, offset: offset + text.length }];
}
