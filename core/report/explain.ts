import stringWidth from 'string-width';
import type { Failure } from '../judge/failure';
import { visible, visibleLines } from '../support/visible';
import { count } from '../support/words';
import { excerptOf, windowed, type Excerpt } from './excerpt';

const MOST_TYPED_LINES = 12;
const MOST_TYPED_CHARACTERS = 300;
const MOST_DETAIL_LINES = 24;

export type Paint = Record<'red' | 'green' | 'bold' | 'dim', (text: string) => string>;

const same = (text: string): string => text;
export const PLAIN: Paint = { red: same, green: same, bold: same, dim: same };

/** Where it went wrong, on one line. */
export function headline(file: string, { line, typed }: Failure): string {
  const last = typed?.at(-1);
  const after =
    last === undefined
      ? ''
      : `, after typing ${last.trim() === '' ? 'an empty line' : shorten(last, 60)}`;
  return visible(`${file}${line ? `:${line}` : ''}${after}`);
}

/** A failure as a student reads it. No line holds a control character or starts with the program's text. */
export function explain(failure: Failure, paint: Paint = PLAIN): string[] {
  const { typed = [], expected, got, source, detail, hint, cause } = failure;
  const row = (label: string, text: string): string => paint.dim(label.padEnd(10)) + text;
  const show = ({ before, from, note }: Excerpt, colour: Paint['red']): string =>
    before + colour(from) + paint.dim(note && (before ? ' ' : '') + note);
  const lines: string[] = [];
  if (typed.length > 0) lines.push(row('typed', typedLines(typed)));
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
    lines.push(...visibleLines(shortDetail(detail)).map((line) => `${paint.dim('|')} ${line}`));
  return lines;
}

/** Each line in brackets, as in a transcript. */
export function typedLines(typed: readonly string[], most = MOST_TYPED_LINES): string {
  const earlier = typed.length - most;
  const shown = typed
    .slice(-most)
    .map((line) => `[${visible(shorten(line, MOST_TYPED_CHARACTERS))}]`);
  return (earlier > 0 ? `(${count(earlier, 'earlier line')}) ` : '') + shown.join(' ');
}

/** No more of a failure than `explain` shows, so that a class's worth stays small. */
export function compact(failure: Failure): Failure {
  const { typed, expected, got, detail, place } = failure;
  const isShown = (index: number): boolean => index >= (typed?.length ?? 0) - MOST_TYPED_LINES;
  return {
    ...failure,
    ...(typed && {
      typed: typed.map((line, index) =>
        isShown(index) ? shorten(line, MOST_TYPED_CHARACTERS) : '',
      ),
    }),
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
