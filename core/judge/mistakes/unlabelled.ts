// A wrong answer that has no wording to find its way by, such as a drawing or a list of numbers.
import { count } from '../../support/words';
import { withAnyTag } from '../../transcript/transcript';
import type { Turn } from '../compare/align';
import type { ScreenLine } from '../compare/screen';
import type { Mistake } from '../failure';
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
  if (isSure || !(slip.parts || /^(missing|extra)-output$/.test(slip.cause))) return { ...whole };
  const hint =
    expected.length === got.length
      ? 'You print as many lines as the sample has, but not the same ones.'
      : `You print ${count(got.length, 'line')} where the sample has ${expected.length}, and some that you print differ.`;
  return { ...whole, cause: 'other', hint };
}

function textsOf(lines: readonly ScreenLine[]): string[] {
  const printed = lines.at(-1)?.text === '' ? lines.slice(0, -1) : lines;
  return printed.map(({ text }) => withAnyTag(text));
}
