import stringWidth from 'string-width';
import type { Mistake } from '../judge/failure';
import { visible, visibleLines } from '../support/visible';
import { count } from '../support/words';
import { excerptOf, windowed, type Excerpt } from './excerpt';

const MOST_TYPED_LINES = 12;
const MOST_TYPED_CHARACTERS = 300;
const MOST_DETAIL_LINES = 24;

export type Paint = Record<'red' | 'green' | 'bold' | 'dim', (text: string) => string>;

const same = (text: string): string => text;
export const PLAIN: Paint = { red: same, green: same, bold: same, dim: same };

/** A mistake in full. No line holds a control character or starts with the program's text. */
export function explain(mistake: Mistake, paint: Paint = PLAIN, golden?: string): string[] {
  const { typed = [], typedEarlier, expected, got, source, detail, hint, cause, line } = mistake;
  const row = (label: string, text: string): string => paint.dim(label.padEnd(10)) + text;
  const show = ({ before, from, note }: Excerpt, colour: Paint['red']): string =>
    before + colour(from) + paint.dim(note && (before ? ' ' : '') + note);
  const lines: string[] = [];
  if (golden && line) lines.push(row('golden', visible(`${golden}:${line}`)));
  if (typed.length > 0) lines.push(row('typed', typedLines(typed, MOST_TYPED_LINES, typedEarlier)));
  if (expected && got) {
    const printed = excerptOf(got, expected);
    lines.push(
      row('expected', show(excerptOf(expected, got), paint.green)),
      row('got', show(printed, paint.red)),
      row('', `${' '.repeat(stringWidth(printed.before))}^`),
    );
  }
  lines.push(`${paint.bold(visible(hint))} ${paint.dim(`(${cause})`)}`);
  if (source)
    lines.push(
      visible(`At ${source.file} line ${source.line}${source.text ? `: ${source.text}` : ''}`),
    );
  if (detail)
    lines.push(...visibleLines(shortDetail(detail)).map((text) => `${paint.dim('|')} ${text}`));
  return lines;
}

/** A mistake in a line or two, where the screen has no room for more. */
export function inBrief(
  { expected, got, parts, hint, cause, written, kind, typed = [] }: Mistake,
  paint: Paint = PLAIN,
): string {
  const tag = paint.dim(`(${cause})`);
  const after =
    kind !== 'presentation' && typed.length > 0 ? `After ${typedLines(typed.slice(-3))}: ` : '';
  if (!expected || !got) return `${after}${visible(hint)} ${tag}`;
  const [want, printed] = [expected, got].map((line) => visible(windowed(line, 35).text));
  const change = `${written ? `In ${visible(written)}, ` : ''}"${paint.red(printed ?? '')}" should be "${paint.green(want ?? '')}"`;
  if (parts)
    return `${after}${change}${cause === 'lookalike-character' ? `. ${visible(hint)}` : ''} ${tag}`;
  const near = [got, expected].find(({ text }) => text.trim() !== '');
  const where =
    near && !hint.includes(near.text.trim().slice(0, 20))
      ? `${near.column > 0 ? 'At' : 'Before'} "${visible(windowed(near, 35).text)}": `
      : '';
  return `${after}${where}${visible(hint)} ${tag}`;
}

/** Each line in brackets, as in a transcript. */
export function typedLines(typed: readonly string[], most = MOST_TYPED_LINES, before = 0): string {
  const earlier = before + Math.max(typed.length - most, 0);
  const shown = typed
    .slice(-most)
    .map((line) => `[${visible(shorten(line, MOST_TYPED_CHARACTERS))}]`);
  return (earlier > 0 ? `(${count(earlier, 'earlier line')}) ` : '') + shown.join(' ');
}

/** No more of a mistake than `explain` shows, so that a class's worth stays small. */
export function compact(mistake: Mistake): Mistake {
  const { expected, got, detail, place } = mistake;
  return {
    ...mistake,
    ...(expected && got && { expected: windowed(expected), got: windowed(got) }),
    ...(detail && { detail: shortDetail(detail) }),
    ...(place && { place: shorten(place, 200) }),
  };
}

export function shorten(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}

function shortDetail(detail: string): string {
  const lines = detail.split('\n').map((line) => shorten(line, 240));
  if (lines.length > MOST_DETAIL_LINES)
    lines.splice(MOST_DETAIL_LINES - 7, Infinity, '…', ...lines.slice(-6));
  return lines.join('\n');
}
