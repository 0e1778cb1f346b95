// A wrong answer that has no wording to find its way by, such as a drawing or a list of numbers.
import { count } from '../../support/words';
import { withAnyTag } from '../../transcript/transcript';
import { quoted } from '../causes/advice';
import { OTHER_ORDER } from '../causes/layout';
import { squeezed, type Turn } from '../../compare/align';
import type { ScreenLine } from '../../compare/screen';
import type { Mistake } from '../../explain/mistake';
import type { Slip } from './line-mistakes';

/** An answer up to this size is shown whole. */
const SHORT = { lines: 14, characters: 70 };

/** How to show it. Which of its lines stands for which is a guess, so no hint rests on that. */
export function shownWhole(slip: Slip, turn: Turn): Partial<Mistake> {
  const differing = turn.steps.filter(({ isSame }) => !isSame);
  if (slip.parts && differing.length === 1 && /\p{L}{2}/u.test(slip.want.text)) return {};
  const [expected, got] = [textsOf(turn.want), textsOf(turn.got)];
  const isShort = [expected, got].every(
    (lines) =>
      lines.length > 0 &&
      lines.length <= SHORT.lines &&
      lines.every(({ length }) => length <= SHORT.characters),
  );
  const whole = isShort && expected.length + got.length > 2 && { whole: { expected, got } };

  const isPure = (side: 'want' | 'got'): boolean =>
    differing.every((step) => step[side].length === 0);
  const isSure = slip.parts
    ? !whole || expected.length === got.length
    : isPure('want') || isPure('got');
  const [wanted, printed] = [slip.want.text.trim(), slip.got.text.trim()];
  if (isSure && slip.cause === 'spacing' && squeezed(slip.want) !== squeezed(slip.got)) {
    const hint = `You print ${quoted(printed)} where ${quoted(wanted)} is expected.`;
    return { ...whole, cause: 'other', hint };
  }
  // The rows of a wrong drawing are often the right ones in another order, by chance.
  const isByChance = slip.hint === OTHER_ORDER.hint && !/[\p{L}\p{N}]/u.test(wanted);
  const isGuess = slip.parts || isByChance || /^((missing|extra)-output|spacing)$/.test(slip.cause);
  if (isSure || !isGuess) return { ...whole };
  return { ...whole, cause: 'other', hint: overall(expected, got) };
}

/** Whether what seems extra at the end of a line is a bare answer that belongs on a later one. */
export function runsOnIntoAnswer({ cause, parts, want }: Slip, turn: Turn): boolean {
  const extra = parts?.got.trim();
  return (
    cause === 'extra-output' &&
    extra !== undefined &&
    !/\p{L}/u.test(extra) &&
    turn.want.some(({ text, offset }) => offset > want.offset && text.trim() === extra)
  );
}

function overall(expected: readonly string[], got: readonly string[]): string {
  if (expected.length === got.length)
    return 'You print as many lines as the sample has, but they differ.';
  const wordsOf = (lines: readonly string[]): string[] => lines.join(' ').match(/\S+/g) ?? [];
  const [wanted, printed] = [wordsOf(expected), wordsOf(got)];
  if (wanted.join('') === printed.join(''))
    return 'You print the right characters, but your spaces and line breaks are not where the sample has them.';
  return (
    onlyDifference(wanted, printed) ??
    `You print ${count(got.length, 'line')} where the sample has ${expected.length}, and some that you print differ.`
  );
}

/** Names the one word or number in which two texts differ, if that is all. */
function onlyDifference(wanted: readonly string[], printed: readonly string[]): string | undefined {
  const shorter = Math.min(wanted.length, printed.length);
  let [head, tail] = [0, 0];
  while (head < shorter && wanted[head] === printed[head]) head++;
  while (head + tail < shorter && wanted.at(-1 - tail) === printed.at(-1 - tail)) tail++;
  const [a = '', b = ''] = [wanted, printed].map((words) =>
    words.slice(head, words.length - tail).join(' '),
  );
  if ((a + b).includes(' ') || !/[\p{L}\p{N}]/u.test(a + b)) return undefined;
  const apart = 'Apart from spaces and line breaks,';
  if (a === '') return `${apart} you print an extra ${quoted(b)}.`;
  if (b === '') return `${apart} your output lacks ${quoted(a)}.`;
  return `${apart} you print ${quoted(b)} where ${quoted(a)} is expected.`;
}

function textsOf(lines: readonly ScreenLine[]): string[] {
  const printed = lines.at(-1)?.text === '' ? lines.slice(0, -1) : lines;
  return printed.map(({ text }) => withAnyTag(text));
}
