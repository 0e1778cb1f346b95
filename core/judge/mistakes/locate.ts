import { lineAt, withAnyTag, withoutNewline } from '../../transcript/transcript';
import { isBlank, type ScreenLine } from '../../compare/screen';
import type { Mistake, ShownLine } from '../../explain/mistake';
import type { Expected } from '../../compare/verdict';

const MOST_TYPED = 12;

/** The expected text of a line, or the nearest above it. */
export function placeOf(lines: readonly ScreenLine[], at: ScreenLine): string {
  if (!isBlank(at.text)) return at.text;
  return lines.findLast(({ text, offset }) => offset <= at.offset && !isBlank(text))?.text ?? '';
}

/** The golden's line at a place, and what has been typed by then. */
export function locate(
  expected: Expected,
  want: readonly ScreenLine[],
  at: ScreenLine & { column: number },
): Pick<Mistake, 'line' | 'typed' | 'typedEarlier'> {
  const { inputFile, inputs, output } = expected;
  const offset = Math.min(at.offset + at.column, output.length);
  // Inputs at this very offset count, except those that the screen shows as still to come.
  const toCome = want.filter(
    (line) =>
      line.end === 'input' &&
      line.offset + line.text.length === offset &&
      line.offset >= at.offset &&
      (at.end === 'input' || line.offset > at.offset),
  ).length;
  const before = inputFile ? 0 : inputs.filter((input) => input.at <= offset).length - toCome;
  // The end of the output is no line of its own.
  const lastLine = lineAt(
    expected,
    output.length - Number(output.endsWith('\n')),
    inputFile ? 0 : inputs.length,
  );
  const endsOnInput = !inputFile && inputs.at(-1)?.at === output.length && !output.endsWith('\n');
  return {
    line: Math.min(lineAt(expected, offset, before), lastLine - Number(endsOnInput)),
    ...lastTyped(inputFile ? inputs : inputs.slice(0, before)),
  };
}

export function lastTyped(
  inputs: readonly { text: string }[],
): Pick<Mistake, 'typed' | 'typedEarlier'> {
  const typed = inputs.slice(-MOST_TYPED).map(({ text }) => withoutNewline(text).slice(0, 1000));
  return { typed, ...(inputs.length > MOST_TYPED && { typedEarlier: inputs.length - MOST_TYPED }) };
}

export function shown({ text, end, column }: ShownLine): ShownLine {
  return { text: withAnyTag(text), end, column: withAnyTag(text.slice(0, column)).length };
}
