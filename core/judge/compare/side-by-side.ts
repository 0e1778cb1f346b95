import { withAnyTag } from '../transcript/transcript';
import { pairTurns, stepsOf } from './align';
import type { Screens } from './difference';
import type { ScreenLine } from './screen';

/** A line of the golden beside the program's. A side that has no such line is absent. */
export interface Row {
  isSame: boolean;
  expected?: string;
  got?: string;
}

/** The whole dialogue, each line written as in a transcript. `typed` are the lines at which the screens break. */
export function sideBySide(screens: Screens, typed: readonly string[]): Row[] {
  const { turns, rules } = pairTurns(screens);
  return turns.flatMap((turn, index) => {
    const input = `[${typed[index] ?? ''}]`;
    const show = (line?: ScreenLine): string | undefined =>
      line && withAnyTag(line.text) + { newline: '', input, end: '{no-eol}' }[line.end];
    const rows = [...stepsOf(turn, rules)].flatMap(({ want: left, got: right, isSame }) =>
      Array.from({ length: Math.max(left.length, right.length) }, (_, row): Row => ({
        isSame: isSame && left[row]?.end === right[row]?.end,
        expected: show(left[row]),
        got: show(right[row]),
      })),
    );
    const [expected, printed] = [turn.want, turn.got].map((lines) =>
      lines.at(-1)?.text === '' && lines.at(-1)?.end === 'input' ? input : undefined,
    );
    return expected || printed
      ? [...rows, { isSame: expected === printed, expected, got: printed }]
      : rows;
  });
}
