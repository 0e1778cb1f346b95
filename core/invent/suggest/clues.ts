import type { Source } from '../../judge/source';
import { codeOf } from '../../judge/source-text';

/** What the model's source says of the inputs that it was written for. */
export interface Clues {
  /** Without comments and strings. */
  code: string;
  constants: readonly number[];
  /** Its short strings, such as the `quit` that it compares a line with. */
  words: readonly string[];
  /** Its strings, cut where a value goes in: `Only {n} left.` gives `Only` and `left.` */
  messages: readonly string[];
}

const PLACEHOLDER = /\$?\{[^}]*\}|%[-+,\d.]*l*[a-z]|[\n\t]/;

export function cluesIn({ files, traits, literals }: Source): Clues {
  const code = [...files.values()].map((text) => codeOf(text, traits.syntax)).join('\n');
  const strings = literals.map(({ text }) => text);
  const pieces = strings.flatMap((text) => text.split(PLACEHOLDER)).map((text) => text.trim());
  return {
    code,
    constants: [...new Set(code.match(/(?<![\w.])\d+(\.\d+)?(?![\w.])/g)?.map(Number))],
    words: [...new Set(strings.filter((text) => /^[^\s%{]{1,12}$/.test(text)))],
    messages: [...new Set(pieces.filter((text) => /\p{L}{2}/u.test(text)))],
  };
}
