// A list of numbers can gain or lose an item, and still hold every expected number in its order.
import type { Facts } from './facts';
import { isContent, isNumber, type Term } from './terms';

/** `[1, 1]` for `Divisors of 1: [1]`, or `1, 2, 3 are the divisors of 6` for `Divisors of 6: 1, 2, 3, 6`. */
export function changesList({ want, got, printed }: Facts): boolean {
  const [line] = want;
  if (!line || want.length > 1 || line.listLengths.length === 0) return false;
  if (countEmptyLists(printed) > countEmptyLists(line.terms)) return true;
  // On a line of its own, each item may have words around it.
  const isUnbroken = (stretch: Term[]): boolean => got.length > 1 || !stretch.some(isContent);
  return !line.listLengths.every((length) => holdsList(printed, length, isUnbroken));
}

function countEmptyLists(terms: readonly Term[]): number {
  return terms.filter(({ text }, at) => text === '[' && terms[at + 1]?.text === ']').length;
}

/** Whether exactly so many numbers stand together somewhere. */
function holdsList(
  printed: readonly Term[],
  length: number,
  isUnbroken: (stretch: Term[]) => boolean,
): boolean {
  const places = [...printed.keys()].filter((at) => isNumber(printed[at] as Term));
  return places.some((first, index) => {
    const last = places[index + length - 1];
    if (last === undefined || continuesList(printed, first) || continuesList(printed, last + 1))
      return false;
    return isUnbroken(printed.slice(first, last));
  });
}

/** Whether this number follows another after only a comma or spaces, or each starts a line. */
function continuesList(printed: readonly Term[], at: number): boolean {
  const before = printed[at - 1];
  const term = printed[at];
  if (!before || !term || !isNumber(before) || !isNumber(term)) return false;
  return term.gap === '' ? before.gap === '' : /^,?\s*$/.test(term.gap);
}
