import type { InText } from '../compare/finding';
import type { Source } from '../source';
import { codeOf } from '../source-text';
import { pairsOf } from './in-line';
import type { SourceLine } from './mistake';

const LONGEST_LINE = 2000;
/** Of several strings in a long stretch, the one near its start is meant. */
const NEAR = 12;
/** Where a string takes a value, or starts a line. */
const PLACEHOLDER = /%[-+0#,]*\d*(?:\.\d+)?[hlL]*[a-zA-Z]|\$?\{[^{}]*\}|\n/;

/** The line whose string holds the wrong text. None if several might. */
export function sourceOfText(finding: InText, code: Source): SourceLine | undefined {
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
  const found = code.literals.flatMap(({ text, file, line }) => {
    const endsLine = (piece: string): boolean | undefined =>
      text.includes(`${piece}\n`) ||
      code.traits.endsLine?.test(sourceLine(file, line, code).text ?? '');
    const pieces = text
      .split(PLACEHOLDER)
      .filter((each) => holds(each) && (!isExtraNewline || endsLine(each)));
    return pieces.map((piece) => ({ length: piece.trim().length, file, line }));
  });
  const [best, ...rest] = found.sort((a, b) => b.length - a.length);
  const isRival = ({ length, file, line }: (typeof rest)[0]): boolean =>
    length === best?.length && (file !== best.file || line !== best.line);
  return best && !rest.some(isRival) ? sourceLine(best.file, best.line, code) : undefined;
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
export function findInCode(pattern: RegExp, code: Source): SourceLine | undefined {
  const [first] = matchesInCode(pattern, code);
  return first;
}

export function* matchesInCode(pattern: RegExp, code: Source): Generator<SourceLine> {
  for (const [file, text] of code.files) {
    let bare: string | undefined;
    for (const { index, 0: found } of text.matchAll(new RegExp(pattern, 'g'))) {
      bare ??= codeOf(text, code.traits.syntax);
      const isString =
        /^["']/.test(found) && bare.slice(bare.lastIndexOf('\n', index) + 1, index).trim() !== '';
      if (bare[index] !== ' ' || isString)
        yield sourceLine(file, text.slice(0, index).split('\n').length, code);
    }
  }
}

export function sourceLine(file: string, line: number, { files }: Source): SourceLine {
  const text = files.get(file)?.split('\n', line)[line - 1]?.trim().slice(0, 200) ?? '';
  return { file, line, text };
}
