import type { SourceCode } from '../../solution/built-program';
import type { SourceLine } from '../failure';
import { PLACEHOLDER } from '../kind/own-terms';

const LONGEST_LINE = 2000;

/** The line whose string holds the text at `start` to `end` of a printed line. None if several might. */
export function sourceOfText(
  printed: string,
  [start, end]: readonly [number, number],
  code: SourceCode,
): SourceLine | undefined {
  if (printed.length > LONGEST_LINE) return undefined;
  let best: { length: number; places: Map<string, SourceLine> } = { length: 0, places: new Map() };
  for (const { text, file, line } of code.literals) {
    for (const piece of text.split(PLACEHOLDER)) {
      if (piece.trim().length < 2 || piece.length < best.length) continue;
      const at = printed.indexOf(piece, Math.max(0, start - piece.length + Number(end > start)));
      const touches = at >= 0 && (end > start ? at < end : at <= end);
      // A short string proves nothing about a long stretch.
      if (!touches || piece.length < Math.min(8, (end - start) / 2)) continue;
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
