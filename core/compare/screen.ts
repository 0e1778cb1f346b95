import type { Input } from '../transcript/transcript';
import type { ShownLine } from '../explain/mistake';

/** A line as a person sees it: typing ends a line just as a newline does. */
export interface ScreenLine extends Omit<ShownLine, 'column'> {
  /** Where it starts in the output. */
  offset: number;
  /** The last text before the read that this line follows. Absent where reads are not known. */
  asked?: string | undefined;
}

/** Splits output at newlines, and at the inputs that `breaksAt`. The last line always ends in `end`. */
export function toScreen(
  { output, inputs }: { output: string; inputs: readonly Input[] },
  breaksAt: (input: number) => boolean,
): ScreenLine[] {
  const lines: ScreenLine[] = [];
  let offset = 0;
  let asked = inputs.length === 0 || breaksAt(0) ? '' : undefined;
  function readUpTo(stop: number, end: ScreenLine['end']): void {
    const texts = output.slice(offset, stop).split('\n');
    texts.forEach((text, index) => {
      lines.push({ text, end: index < texts.length - 1 ? 'newline' : end, offset, asked });
      offset += text.length + 1;
    });
    offset = stop;
    asked = texts.findLast((text) => text !== '') ?? asked;
  }
  inputs.forEach(({ at }, index) => breaksAt(index) && readUpTo(at, 'input'));
  readUpTo(output.length, 'end');
  return lines;
}

export function isBlank(text: string): boolean {
  return text.trim() === '';
}
