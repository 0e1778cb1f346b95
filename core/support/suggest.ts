import { editDistance } from './edit-distance';

/** The fix for a mistyped `word`: the nearest of `known`, or all of them. */
export function suggest(word: string, known: readonly string[]): string {
  const distance = (other: string): number => editDistance(word.toLowerCase(), other.toLowerCase());
  const nearest = known.toSorted((a, b) => distance(a) - distance(b))[0];
  return nearest !== undefined && distance(nearest) <= Math.max(2, word.length / 4)
    ? `Did you mean "${nearest}"?`
    : `Use one of: ${known.join(', ')}.`;
}
