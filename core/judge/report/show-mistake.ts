import type { Mistake, ShownLine } from '../explain/mistake';
import { visible, visibleLines } from '../../support/visible';
import { widthOf } from '../../support/width';
import { count } from '../../support/words';
import { excerptOf, windowed, type Excerpt } from './excerpt';

const MOST_TYPED_LINES = 12;
const MOST_TYPED_CHARACTERS = 300;
const MOST_DETAIL_LINES = 24;
const CONTEXT = 20;

export type Paint = Record<'red' | 'green' | 'bold' | 'dim', (text: string) => string>;

const same = (text: string): string => text;
export const PLAIN: Paint = { red: same, green: same, bold: same, dim: same };

/** A mistake in full. No line holds a control character or starts with the program's text. */
export function showMistake(mistake: Mistake, paint: Paint = PLAIN, golden?: string): string[] {
  const { typed = [], typedEarlier, expected, got, whole } = mistake;
  const { source, detail, hint, cause, line } = mistake;
  const row = (label: string, text: string): string => paint.dim(label.padEnd(10)) + text;
  const show = ({ before, from, note }: Excerpt, colour: Paint['red']): string =>
    before + colour(from) + paint.dim(note && (before ? ' ' : '') + note);
  const lines: string[] = [];
  if (golden && line) lines.push(row('golden', visible(`${golden}:${line}`)));
  if (typed.length > 0) lines.push(row('typed', typedLines(typed, MOST_TYPED_LINES, typedEarlier)));
  if (whole) {
    const rows = (label: string, texts: string[], colour: Paint['red']): string[] =>
      texts.map((text, index) =>
        row(index === 0 ? label : '', `${paint.dim('|')} ${colour(visible(text))}`),
      );
    lines.push(
      ...rows('expected', whole.expected, paint.green),
      ...rows('got', whole.got, paint.red),
    );
  } else if (expected && got) {
    const printed = excerptOf(got, expected);
    lines.push(
      row('expected', show(excerptOf(expected, got), paint.green)),
      row('got', show(printed, paint.red)),
      row('', `${' '.repeat(widthOf(printed.before))}^`),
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
export function inBrief(mistake: Mistake, paint: Paint = PLAIN, isQuotedAbove = false): string {
  const { expected, got, parts, hint, cause, written, reason } = mistake;
  const tag = paint.dim(`(${cause})`);
  if (isQuotedAbove) return `In that line too: ${visible(hint)} ${tag}`;
  const after = whenTyped(mistake);
  if (!expected || !got) return `${after}${visible(hint)} ${tag}`;
  // The two texts say it all, unless the hint knows a reason.
  const contexts =
    parts && !reason && cause !== 'trailing-space' && inContext(parts, expected, got);
  if (contexts) {
    const file = written ? `In ${visible(written)}, ` : '';
    const [want, printed] = contexts.map((text) => visible(text));
    const unseen = cause === 'lookalike-character' ? `. ${visible(hint)}` : '';
    return `${after}${file}"${paint.red(printed ?? '')}" should be "${paint.green(want ?? '')}"${unseen} ${tag}`;
  }
  const near = [got, expected].find(({ text }) => text.trim() !== '');
  const where = near && !hint.includes(near.text.trim().slice(0, 20)) ? `${placeIn(near)}: ` : '';
  return `${after}${where}${visible(hint)} ${tag}`;
}

/** A slip is found by its text, but a line too many is found by when it comes. */
function whenTyped({ kind, source, parts, cause, typed = [] }: Mistake): string {
  const isSlip = kind === 'presentation' && ((source && parts) || !/other|output/.test(cause));
  return !isSlip && typed.length > 0 ? `After ${typedLines(typed.slice(-3))}: ` : '';
}

function placeIn(line: ShownLine): string {
  const { text, column } = windowed(line, 35);
  return column > 0 ? `After "${visible(text.slice(0, column))}"` : `Before "${visible(text)}"`;
}

/** The two parts, each between a few words that both lines have there, so that nothing else differs. */
function inContext(
  parts: NonNullable<Mistake['parts']>,
  expected: ShownLine,
  got: ShownLine,
): string[] | undefined {
  let shared = 0;
  while (shared < parts.got.length && parts.got[shared] === parts.expected[shared]) shared++;
  const start = got.text.indexOf(parts.got, got.column - shared);
  if (start < 0 || start > got.column) return undefined;
  const wantStart = expected.column - (got.column - start);
  const [before, after] = [got.text.slice(0, start), got.text.slice(start + parts.got.length)];
  let back = 0;
  while (
    back < Math.min(CONTEXT, start) &&
    before.at(-1 - back) === expected.text[wantStart - 1 - back]
  )
    back++;
  let ahead = 0;
  while (
    ahead < Math.min(CONTEXT, after.length) &&
    after[ahead] === expected.text[wantStart + parts.expected.length + ahead]
  )
    ahead++;
  const lead = back < start ? `…${before.slice(start - back).replace(/^\S+/, '')}` : before;
  const endsAlike = expected.text.slice(wantStart + parts.expected.length) === after;
  const tail =
    ahead < after.length || !endsAlike ? `${after.slice(0, ahead).replace(/\S+$/, '')}…` : after;
  const contexts = [parts.expected, parts.got].map((part) => lead + part + tail);
  // Marks and digits alone do not show where they are.
  const isWordless = (text: string): boolean => !/\p{L}/u.test(text);
  return back < start && contexts.some(isWordless) ? undefined : contexts;
}

/** Each line in brackets, as in a transcript. */
export function typedLines(typed: readonly string[], most = MOST_TYPED_LINES, before = 0): string {
  const earlier = before + Math.max(typed.length - most, 0);
  const shown = typed
    .slice(-most)
    .map((line) => `[${visible(shorten(line, MOST_TYPED_CHARACTERS))}]`);
  return (earlier > 0 ? `(${count(earlier, 'earlier line')}) ` : '') + shown.join(' ');
}

/** No more of a mistake than `showMistake` shows, so that a class's worth stays small. */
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
