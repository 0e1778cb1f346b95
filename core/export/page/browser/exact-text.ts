// Text that can be selected and copied as it is, and whose invisible characters can be shown.
import { ANY } from '../../../judge/transcript/transcript';
import { INVISIBLE, tagFor } from '../../../support/visible';
import { element, type Child } from './dom';

const PIECES = new RegExp(`( +|${INVISIBLE.source})`, 'u');
const MOST_CHARACTERS = 2000;

export function exactly(text: string): Child {
  const pieces = text.slice(0, MOST_CHARACTERS).split(PIECES);
  const rest = text.length - MOST_CHARACTERS;
  return [
    pieces.map((piece, index) => (index % 2 === 0 ? piece : invisible(piece))),
    rest > 0 && element('span', 'aside', ` and ${rest} more characters`),
  ];
}

function invisible(piece: string): Node {
  if (piece.startsWith(' ')) return element('span', 'space', piece);
  if (piece === ANY) return element('span', { className: 'any', title: 'Any text' }, 'any text');
  const mark = element('span', piece === '\t' ? 'tab' : 'odd', piece);
  mark.dataset.tag = tagFor(piece);
  return mark;
}

export function typedText(text: string): HTMLElement {
  return element('kbd', text === '' ? 'enter' : '', exactly(text));
}

/** Lines to type, side by side. */
export function typedLines(lines: readonly string[]): Child {
  return lines.map((line) => [typedText(line), ' ']);
}
