import { isDeepStrictEqual } from 'node:util';
import { toScreen, turnsOf } from '../judge/compare/screen';
import { tokensOf, type Token } from '../judge/compare/tokens';
import type { Golden } from '../judge/golden';
import type { Exchange } from '../judge/transcript/transcript';

/** A golden's line, with the first and last token of each answer in it. */
interface Pattern {
  tokens: Token[];
  spans: [first: number, last: number][];
}

/**
 * The answers of a new dialogue: what stands where the goldens state theirs. Where `2 km` is stated of
 * `That is 2 km.`, it is `8 km` of `That is 8 km.` There are none unless this rule gives each golden its own.
 */
export function answersLike(goldens: readonly Golden[]): (dialogue: Exchange) => string[] {
  const stating = goldens.filter(({ meta }) => meta.answers);
  const patterns = stating.flatMap(patternsIn);
  const readers = [['number'], ['number', 'word']]
    .map(
      (free) => (dialogue: Exchange) =>
        resultsIn(dialogue).flatMap((line) => answersIn(line, patterns, free)),
    )
    .filter((read) => stating.every((each) => isDeepStrictEqual(read(each), each.meta.answers)));
  return (dialogue) => readers.map((read) => read(dialogue)).find(({ length }) => length) ?? [];
}

/** Without what comes before the first read, or repeats it, as a menu does. */
function resultsIn(dialogue: Exchange): string[] {
  const turns = turnsOf(toScreen(dialogue, () => true)).map((turn) => turn.map(({ text }) => text));
  const opening = new Set(turns[0]);
  return turns.flat().filter((line) => !opening.has(line));
}

/** It looks from the end, because in `2 + 0 = 2` the answer is the second 2. */
function patternsIn(golden: Golden): Pattern[] {
  const left = (golden.meta.answers ?? []).map(tokensOf);
  return resultsIn(golden)
    .toReversed()
    .flatMap((line) => {
      const { tokens, spans }: Pattern = { tokens: tokensOf(line), spans: [] };
      for (let last = tokens.length - 1; last >= 0; last--) {
        const first = last + 1 - (left.at(-1)?.length ?? 0);
        if (!left.at(-1)?.every(({ text }, at) => tokens[first + at]?.text === text)) continue;
        spans.unshift([first, last]);
        left.pop();
        last = first;
      }
      return spans.length > 0 ? { tokens, spans } : [];
    });
}

/** Any number may differ from a pattern's, and within an answer so may each type that is `free`. */
function answersIn(line: string, patterns: readonly Pattern[], free: string[]): string[] {
  const own = tokensOf(line);
  const fits = ({ tokens, spans }: Pattern): boolean =>
    tokens.length === own.length &&
    tokens.every(({ type, text }, at) => {
      const isAnswer = spans.some(([first, last]) => first <= at && at <= last);
      const mayDiffer = isAnswer ? free.includes(type) : type === 'number';
      return mayDiffer ? type === own[at]?.type : text === own[at]?.text;
    });
  return (patterns.find(fits)?.spans ?? []).map(([first, last]) =>
    line.slice(own[first]?.at, own[last + 1]?.at).trim(),
  );
}
