import type { Exchange } from '../transcript/transcript';

/** A line as a person sees it: typing ends a line just as a newline does. */
export interface ScreenLine {
  text: string;
  /** What follows the text: a newline, a wait for input, or nothing more. */
  end: 'newline' | 'input' | 'end';
  /** Where it starts in the output. */
  offset: number;
}

/** A place in a line. */
export interface Spot extends ScreenLine {
  column: number;
}

/** Splits output at newlines, and at the inputs that `breaksAt`. The last line always ends in `end`. */
export function toScreen(
  { output, inputs }: { output: string; inputs: Readonly<Exchange['inputs']> },
  breaksAt: (input: number) => boolean,
): ScreenLine[] {
  const lines: ScreenLine[] = [];
  let offset = 0;
  function readUpTo(stop: number, end: ScreenLine['end']): void {
    const texts = output.slice(offset, stop).split('\n');
    texts.forEach((text, index) => {
      lines.push({ text, end: index < texts.length - 1 ? 'newline' : end, offset });
      offset += text.length + 1;
    });
    offset = stop;
  }
  for (const [index, { at }] of inputs.entries()) if (breaksAt(index)) readUpTo(at, 'input');
  readUpTo(output.length, 'end');
  return lines;
}

export function linesIn(output: string): ScreenLine[] {
  return toScreen({ output, inputs: [] }, () => false);
}

/** Splits after each read. */
export function turnsOf(lines: readonly ScreenLine[]): ScreenLine[][] {
  const starts = [0];
  for (const [index, { end }] of lines.entries()) if (end === 'input') starts.push(index + 1);
  return starts.map((start, turn) => lines.slice(start, starts[turn + 1]));
}

/** The empty line that a turn may end on is a place, and no text. */
export function printedIn(turn: readonly ScreenLine[]): ScreenLine[] {
  return turn.slice(0, turn.at(-1)?.text === '' ? -1 : undefined);
}

export function isBlank(text: string): boolean {
  return text.trim() === '';
}

export function hasText({ text }: Pick<ScreenLine, 'text'>): boolean {
  return !isBlank(text);
}

/** The line at which a turn asks: the one that it waits on, or a question on the line above. */
export function promptOf(turn: readonly ScreenLine[]): ScreenLine | undefined {
  const line = turn.at(-1)?.end === 'input' ? turn.findLast(hasText) : undefined;
  const asks = line?.end === 'input' || /[:?>]$/.test(line?.text.trimEnd() ?? '');
  // `Too low! Try again: ` holds an answer.
  return asks && !/[.!]\s+\S/.test(line?.text ?? '') ? line : undefined;
}
