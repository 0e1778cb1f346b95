import type { ShownLine } from '../explain/mistake';
import { visible } from '../../support/visible';
import { trimEnd } from '../../support/words';

/** Characters shown on each side of the first difference. */
const REACH = 60;

/** A line in two parts that meet at the first difference, safe to print. */
export interface Excerpt {
  before: string;
  from: string;
  /** Ours, not the program's: what the line's emptiness or its end means. */
  note: string;
}

/** The part of a long line around its first difference. */
export function windowed(line: ShownLine, reach = REACH): ShownLine {
  const { text, column } = line;
  const splitsPair = (index: number): number => Number((text.codePointAt(index - 1) ?? 0) > 0xffff);
  const start = column > reach + 20 ? column - reach - splitsPair(column - reach) : 0;
  const end =
    text.length > column + reach + 20 ? column + reach + splitsPair(column + reach) : text.length;
  const lead = start > 0 ? '…' : '';
  return {
    ...line,
    text: lead + text.slice(start, end) + (end < text.length ? '…' : ''),
    column: lead.length + column - start - splitsPair(column),
  };
}

export function excerptOf(line: ShownLine, other: ShownLine): Excerpt {
  const { text, column, end } = windowed(line);
  const words = trimEnd(text, ' ');
  // Spaces show as dots where they end the line or are themselves the difference.
  const marked = words + '·'.repeat(text.length - words.length);
  const from = marked.slice(column).replace(/^ +/, (spaces) => '·'.repeat(spaces.length));
  const endMatters = end !== other.end && column === text.length;
  const notes =
    text === ''
      ? { newline: '(a blank line)', input: '(waits for input)', end: '(end of output)' }
      : { newline: '(new line)', input: '(waits for input)', end: '(end of output, no newline)' };
  return {
    before: visible(marked.slice(0, column)),
    from: visible(from),
    note: text === '' || endMatters ? notes[end] : '',
  };
}
