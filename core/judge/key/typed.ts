import type { Input } from '../transcript/transcript';
import { isNumber, isWord, termsOf, type Term } from './terms';

const MOST_LINES = 2000;
const MOST_WORDS = 100;

/** What one case types. */
export class TypedValues {
  readonly hasWords: boolean;
  private readonly texts: Set<string>;
  private readonly keys: Set<string>;
  private readonly words: string[];

  constructor(inputs: readonly Input[]) {
    const lines = inputs.slice(0, MOST_LINES).map(({ text }) => text);
    const terms = lines.flatMap(termsOf);
    // firstName is also first and Name.
    const pieces = lines.flatMap((line) => termsOf(line.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')));
    this.texts = new Set(terms.map(({ text }) => text));
    this.keys = new Set([...terms, ...pieces].map(({ key }) => key));
    this.words = [...new Set(terms.filter(isWord).map(({ key }) => key))].slice(0, MOST_WORDS);
    this.hasWords = this.words.some(({ length }) => length > 2);
  }

  /** Whether it was typed, in whatever case or format. */
  has({ key }: Term): boolean {
    return this.keys.has(key);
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
