import type { SourceCode } from '../../solution/built-program';
import type { SourceLine } from '../../explain/mistake';
import { PLACEHOLDER } from '../kind/own-terms';
import type { Slip } from './line-mistakes';

const LONGEST_LINE = 2000;
/** Of several strings in a long stretch, the one near its start is meant. */
const NEAR = 12;
const ENDS_ITS_LINE = /endl|\b(puts|println|print|input|log)\s*\(/;

/** The line whose string holds the wrong text of a slip. None if several might. */
export function sourceOfText(slip: Slip, code: SourceCode): SourceLine | undefined {
  if (!slip.printed) return undefined;
  const [printed, [start, end]] = [slip.got.text, slip.printed];
  if (printed.length > LONGEST_LINE) return undefined;
  // The end of a line belongs to the string before it, and not to the one that runs on.
  const latest = slip.parts ? end : end - 1;
  let best: { length: number; places: Map<string, SourceLine> } = { length: 0, places: new Map() };
  for (const { text, file, line } of code.literals) {
    for (const piece of text.split(PLACEHOLDER)) {
      if (piece.trim().length < 2 || piece.length < best.length) continue;
      const at = printed.indexOf(piece, Math.max(0, start - piece.length + Number(end > start)));
      const touches = at >= 0 && (end > start ? at < Math.min(end, start + NEAR) : at <= latest);
      // A short string proves nothing about a long stretch.
      if (!touches || piece.length < Math.min(8, (end - start) / 2)) continue;
      const endsLine = (): boolean =>
        text.includes(`${piece}\n`) || ENDS_ITS_LINE.test(sourceLine(file, line, code).text ?? '');
      if (slip.isExtraNewline && !endsLine()) continue;
      if (piece.length > best.length) best = { length: piece.length, places: new Map() };
      best.places.set(`${file}:${line}`, { file, line });
    }
  }
  const [place, another] = best.places.values();
  return place && !another ? sourceLine(place.file, place.line, code) : undefined;
}

export function sourceLine(
  file: string,
  line: number,
  { sources }: Pick<SourceCode, 'sources'>,
): SourceLine {
  return {
    file,
    line,
    text: sources.get(file)?.split('\n', line)[line - 1]?.trim().slice(0, 200) ?? '',
  };
}
