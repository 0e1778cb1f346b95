import { groupBy } from '../../support/group-by';
import type { Input } from '../transcript/transcript';
import { isNumber, isWord, termsOf, type Term } from './terms';

const MOST_LINES = 2000;
const MOST_WORDS = 100;

const MOST_PLACES = 50;

interface TypedAt {
  key: string;
  line: number;
  at: number;
}

/** What one case types. */
export class TypedValues {
  readonly hasWords: boolean;
  private readonly texts: Set<string>;
  private readonly keys: Set<string>;
  private readonly words: string[];
  private readonly lines: Term[][];
  /** For each key, where it was typed: in which line, and as which of its terms. */
  private readonly places: Map<string, TypedAt[]>;

  constructor(inputs: readonly Input[]) {
    const lines = inputs.slice(0, MOST_LINES).map(({ text }) => text);
    this.lines = lines.map(termsOf);
    const terms = this.lines.flat();
    // firstName is also first and Name.
    const pieces = lines.flatMap((line) => termsOf(line.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')));
    const places = this.lines.flatMap((own, line) => own.map(({ key }, at) => ({ key, line, at })));
    this.places = groupBy(places, ({ key }) => key);
    this.texts = new Set(terms.map(({ text }) => text));
    this.keys = new Set([...terms, ...pieces].map(({ key }) => key));
    this.words = [...new Set(terms.filter(isWord).map(({ key }) => key))].slice(0, MOST_WORDS);
    this.hasWords = this.words.some(({ length }) => length > 2);
  }

  /** Whether it was typed, in whatever case or format. */
  has({ key }: Term): boolean {
    return this.keys.has(key);
  }

  timesTyped({ key }: Term): number {
    return this.places.get(key)?.length ?? 0;
  }

  /**
   * Names for the typed values that a term equals, if it is printed after so many `reads`. Each is
   * counted from the first typed line, and also back from the latest, as a loop would repeat it.
   */
  sourcesOf({ key }: Term, reads: number): string[] {
    const places = this.places.get(key) ?? [];
    const latest = places.findLast(({ line }) => line < reads);
    return [
      ...places.slice(0, MOST_PLACES).map(({ line, at }) => `${line} ${at}`),
      ...(latest ? [`${latest.line - reads} ${latest.at}`] : []),
    ];
  }

  /** The stretch of `terms` around `word` that holds just what was typed in its line, in any order. */
  wholeLineAround(word: Term, terms: readonly Term[]): Term[] {
    const typed = this.lines[this.places.get(word.key)?.[0]?.line ?? -1] ?? [];
    if (typed.length > MOST_WORDS) return [];
    const sorted = (some: readonly Term[]): string =>
      some
        .map(({ key }) => key)
        .sort()
        .join(' ');
    const wanted = sorted(typed);
    const at = terms.indexOf(word);
    for (let start = at; start >= 0 && start > at - typed.length; start--) {
      const stretch = terms.slice(start, start + typed.length);
      if (sorted(stretch) === wanted) return stretch;
    }
    return [];
  }

  isEcho(term: Term): boolean {
    return isNumber(term) ? this.has(term) : this.texts.has(term.text);
  }

  /** Whether it was typed, or is a typed word with some letters left out, as `plnt` is of `planet`. */
  makes(term: Term): boolean {
    const isLeftOf = (word: string): boolean => {
      let kept = 0;
      for (const letter of word) if (term.key.startsWith(letter, kept)) kept += letter.length;
      return kept === term.key.length && 2 * kept >= word.length;
    };
    return this.has(term) || (isWord(term) && this.words.some(isLeftOf));
  }
}
