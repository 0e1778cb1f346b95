import type { Expected } from '../expected';
import { hasText, type ScreenLine, type Spot } from '../compare/screen';
import { lineAt, withAnyTag, withoutNewline } from '../transcript/transcript';
import type { Mistake, ShownLine } from './mistake';

const MOST_TYPED = 12;

/**
 * The golden's line at a place, its text or the nearest above, and what has been typed by then.
 * Where nothing is printed between two reads, only the count of `reads` tells which is meant.
 */
export function locate(
  expected: Expected,
  want: readonly ScreenLine[],
  at: Spot,
  reads: number,
): Pick<Mistake, 'line' | 'place' | 'typed' | 'typedEarlier'> {
  const { readsUnknown, output } = expected;
  const inputs = readsUnknown ? [] : expected.inputs;
  const offset = Math.min(at.offset + at.column, output.length);
  // Inputs at this very offset count, except those that the screen shows as still to come.
  const toCome = want.filter(
    (line) =>
      line.end === 'input' &&
      line.offset + line.text.length === offset &&
      line.offset >= at.offset &&
      (at.end === 'input' || line.offset > at.offset),
  ).length;
  const upTo = inputs.filter((input) => input.at <= offset).length;
  const before = Math.max(upTo - toCome, Math.min(reads, upTo));
  // The end of the output is no line of its own.
  const lastLine = lineAt(expected, output.length - Number(output.endsWith('\n')), inputs.length);
  const endsOnInput = inputs.at(-1)?.at === output.length && !output.endsWith('\n');
  return {
    line: Math.min(lineAt(expected, offset, before), lastLine - Number(endsOnInput)),
    place: textNear(want, at),
    ...lastTyped(readsUnknown ? expected.inputs : inputs.slice(0, before)),
  };
}

export function textNear(lines: readonly ScreenLine[], at: ScreenLine): string {
  const near = hasText(at)
    ? at
    : lines.findLast((line) => line.offset <= at.offset && hasText(line));
  return displayed(near?.text ?? '');
}

export function lastTyped(
  inputs: readonly { text: string }[],
): Pick<Mistake, 'typed' | 'typedEarlier'> {
  const typed = inputs.slice(-MOST_TYPED).map(({ text }) => withoutNewline(text).slice(0, 1000));
  return {
    typed,
    typedEarlier: inputs.length > MOST_TYPED ? inputs.length - MOST_TYPED : undefined,
  };
}

export function shownLine({ text, end, column }: Spot): ShownLine {
  return { text: displayed(text), end, column: displayed(text.slice(0, column)).length };
}

export function displayed(text: string): string {
  return withAnyTag(text).replaceAll('\n', '↵');
}
