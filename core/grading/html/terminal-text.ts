import type { Mistake } from '../../judge/explain/mistake';
import { PLAIN, showMistake, type Paint } from '../../judge/report/show-mistake';
import { markup, type Html } from './markup';

/** A report's lines never hold a control character, so these can mark its colours. */
const MARKS = { green: '\x01', red: '\x02', dim: '\x03' };
const END = '\x04';
const MARKED = new RegExp(`([${Object.values(MARKS).join('')}][^${END}]*)${END}`);

/** Lines in the colours that the terminal gives them. */
export function renderAsTerminal(linesOf: (paint: Paint) => string[]): Html {
  const mark = (start: string) => (text: string) => (text === '' ? '' : start + text + END);
  const paint = { ...PLAIN, green: mark(MARKS.green), red: mark(MARKS.red), dim: mark(MARKS.dim) };
  const pieces = linesOf(paint).join('\n').split(MARKED);
  return markup`<pre>${pieces.map(renderPiece)}</pre>`;
}

export function renderExplanation(mistake: Mistake): Html {
  return renderAsTerminal((paint) => showMistake(mistake, paint));
}

function renderPiece(piece: string): Html | string {
  const text = piece.slice(1);
  if (piece.startsWith(MARKS.green)) return markup`<ins>${text}</ins>`;
  if (piece.startsWith(MARKS.red)) return markup`<del>${text}</del>`;
  return piece.startsWith(MARKS.dim) ? markup`<i>${text}</i>` : piece;
}
