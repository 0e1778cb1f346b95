import { groupBy } from '../../support/group-by';
import { lazy } from '../../support/lazy';
import type { Tolerances } from '../transcript/settings';
import { areClose, comparesNumbers } from './close-numbers';
import { isFillerWord, isNegationWord } from './english';
import { withoutColours } from './normalisers';
import type { ScreenLine } from './screen';
import { tokensOf, type Token } from './tokens';

/** A word, a number or a mark. `at` counts those before it, in all lines. */
interface Piece extends Token {
  line: ScreenLine;
}

export interface Occurrence extends Pick<Piece, 'at' | 'line'> {
  /** In pieces. */
  length: number;
  /** As `prime` is in `not a prime`, and in `Prime: no`. */
  isDenied: boolean;
}

/** Some lines, in which phrases are looked up as whole words and numbers. */
export class Phrases {
  private readonly pieces: Piece[] = [];
  private readonly starts: Map<string, Piece[]>;
  private readonly found = new Map<string, Occurrence[]>();

  constructor(
    lines: readonly ScreenLine[],
    private readonly tolerances: Tolerances,
  ) {
    for (const line of lines)
      for (const { type, text } of this.split(line.text))
        this.pieces.push({ type, text, line, at: this.pieces.length });
    this.starts = groupBy(this.pieces, (piece) => this.keyOf(piece));
  }

  /** The word of each line that says nothing else, as `You failed!` and `Result: failed` do. */
  readonly loneWords = lazy((): Piece[] =>
    [...groupBy(this.pieces, ({ line }) => line)].flatMap(([line, pieces]) => {
      const afterLabel = pieces.slice(pieces.findLastIndex(({ text }) => text === ':') + 1);
      const said = afterLabel.filter(({ type, text }) => type !== 'symbol' && !isFillerWord(text));
      return line.end !== 'input' && said.length === 1 && said[0]?.type === 'word' ? said : [];
    }),
  );

  find(phrase: string): Occurrence[] {
    const known = this.found.get(phrase);
    if (known) return known;
    const tokens = this.split(phrase);
    const { length } = tokens;
    const places = ((tokens[0] && this.starts.get(this.keyOf(tokens[0]))) ?? [])
      .filter(({ at }) => tokens.every((token, step) => this.isSame(token, this.pieces[at + step])))
      .map((first) => ({
        at: first.at,
        line: first.line,
        length,
        isDenied: this.isDenied(first, length),
      }));
    this.found.set(phrase, places);
    return places;
  }

  /** Each word and number, once. */
  values(): string[] {
    return [
      ...new Set(this.pieces.filter(({ type }) => type !== 'symbol').map(({ text }) => text)),
    ];
  }

  /** The number that its sentence goes on to state, as `The factorial of 1 is 0` states 0. */
  resultAfter({ at, line }: Occurrence): Piece | undefined {
    if (states(this.pieces[at - 1], line)) return undefined;
    for (let next = at + 1; this.pieces[next]?.line === line; next++) {
      const piece = this.pieces[next] as Piece;
      const isAside = piece.text === ',' && this.pieces[next + 1]?.type === 'word';
      if (isAside || /^[.;!]$/.test(piece.text)) return undefined;
      if (piece.type === 'number' && states(this.pieces[next - 1], line)) return piece;
    }
    return undefined;
  }

  private isDenied({ at, line, type }: Piece, length: number): boolean {
    const textAt = (index: number): string =>
      this.pieces[index]?.line === line ? this.pieces[index].text : '';
    let before = at - 1;
    while (/^(an?|the|-)$/i.test(textAt(before))) before--;
    // The `no` of `Room no 5` denies nothing.
    if (isNegationWord(textAt(before)) && (type === 'word' || !/^no$/i.test(textAt(before))))
      return true;
    const after = [0, 1, 2].map((step) => textAt(at + length + step)).join(' ');
    return type === 'word' && /^[:=?] (no|false) [.!]?$/i.test(after);
  }

  private split(text: string): Token[] {
    return tokensOf(withoutColours(this.tolerances.ignoreCase ? text.toLowerCase() : text));
  }

  /** Under a tolerance any number may match any other, so all are looked up together. */
  private keyOf({ type, text }: Token): string {
    return type === 'number' && comparesNumbers(this.tolerances) ? '0' : text;
  }

  private isSame(want: Token, got: Token | undefined): boolean {
    if (want.text === got?.text) return true;
    const areNumbers = want.type === 'number' && got?.type === 'number';
    return (
      areNumbers &&
      comparesNumbers(this.tolerances) &&
      areClose(want.text, got.text, this.tolerances)
    );
  }
}

function states(piece: Piece | undefined, line: ScreenLine): boolean {
  return piece?.line === line && /^(is|are|[:=])$/.test(piece.text);
}
