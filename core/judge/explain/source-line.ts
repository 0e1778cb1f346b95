import type { InText } from '../compare/finding';
import type { Source } from '../source';
import { linesMatching } from '../source-text';
import { pairsOf } from './in-line';
import type { SourceLine } from './mistake';

const LONGEST_LINE = 2000;
/** Of several strings in a long stretch, the one near its start is meant. */
const NEAR = 12;
/** Where a string takes a value, or starts a line. */
export const PLACEHOLDER = /%[-+0#,]*\d*(?:\.\d+)?[hlL]*[a-zA-Z]|\$?\{[^{}]*\}|\n/;

/** The line whose string holds the wrong text. None if several might. */
export function lineThatPrints(finding: InText, source: Source): SourceLine | undefined {
  const printed = finding.got.text;
  const span = wrongSpan(finding);
  if (!span || printed.length > LONGEST_LINE) return undefined;
  const [start, end] = span;
  // The end of a line belongs to the string before it, and not to the one that runs on.
  const latest =
    end > start ? Math.min(end, start + NEAR) - 1 : end - Number(finding.type === 'break');
  const holds = (piece: string): boolean => {
    const at = printed.indexOf(piece, Math.max(0, start - piece.length + Number(end > start)));
    // A short string proves nothing about a long stretch.
    const isTelling = piece.trim().length >= 2 && piece.length >= Math.min(8, (end - start) / 2);
    return isTelling && at >= 0 && at <= latest;
  };
  const isExtraNewline = finding.type === 'break' && finding.isExtra;
  const found = source.literals.flatMap(({ text, file, line }) => {
    const endsLine = (piece: string): boolean | undefined =>
      text.includes(`${piece}\n`) ||
      source.traits.endsLine?.test(lineOfSource(file, line, source).text ?? '');
    const pieces = text
      .split(PLACEHOLDER)
      .filter((each) => holds(each) && (!isExtraNewline || endsLine(each)));
    return pieces.map((piece) => ({ length: piece.trim().length, file, line }));
  });
  const [best, ...rest] = found.sort((a, b) => b.length - a.length);
  const isRival = ({ length, file, line }: (typeof rest)[0]): boolean =>
    length === best?.length && (file !== best.file || line !== best.line);
  return best && !rest.some(isRival) ? lineOfSource(best.file, best.line, source) : undefined;
}

/** The stretch of the printed line that a string of the program may hold. */
function wrongSpan(finding: InText): [start: number, end: number] | undefined {
  const { column, text } = finding.got;
  if (finding.type === 'break') return [column, column];
  if (finding.type === 'lines') return finding.change === 'extra' ? [0, text.length] : undefined;
  const [{ got: span, isNumber }] = finding.parts;
  const [[want, got]] = pairsOf(finding);
  const most = Math.min(want.length, got.length) - (column - span[0]);
  let tail = 0;
  while (tail < most && want.at(-1 - tail) === got.at(-1 - tail)) tail++;
  return isNumber ? undefined : [column, span[1] - tail];
}

/** The first match outside a comment. */
export function findInCode(pattern: RegExp, source: Source): SourceLine | undefined {
  const [first] = matchesInCode(pattern, source);
  return first;
}

export function* matchesInCode(pattern: RegExp, source: Source): Generator<SourceLine> {
  for (const [file, text] of source.files)
    for (const line of linesMatching(pattern, text, source.traits.syntax))
      yield lineOfSource(file, line, source);
}

export function lineOfSource(file: string, line: number, { files }: Source): SourceLine {
  const text = files.get(file)?.split('\n', line)[line - 1]?.trim().slice(0, 200) ?? '';
  return { file, line, text };
}

/** As in "line 3 of a.py". */
export function nameLine({ file, line }: SourceLine): string {
  return `line ${line} of ${file}`;
}
