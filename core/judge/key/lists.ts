// A list of numbers can gain or lose an item, and still hold every expected number in its order.
import type { Facts } from './facts';
import { isContent, isNumber, type Term } from './terms';

/** `[1, 1]` for `Divisors of 1: [1]`, or `1, 2, 3 are the divisors of 6` for `Divisors of 6: 1, 2, 3, 6`. */
export function changesList({ want, got, printed }: Facts): boolean {
  const [line] = want;
  if (!line || want.length > 1 || got.length !== 1) return false;
  const emptyLists = (terms: readonly Term[]): number =>
    terms.filter(({ text }, at) => text === '[' && terms[at + 1]?.text === ']').length;
  if (line.listLengths.length > 0 && emptyLists(printed) > emptyLists(line.terms)) return true;
  return !line.listLengths.every((length) => holdsList(printed, length));
}

/** Whether exactly so many numbers stand together somewhere. */
function holdsList(printed: readonly Term[], length: number): boolean {
  const places = [...printed.keys()].filter((at) => isNumber(printed[at] as Term));
  return places.some((first, index) => {
    const last = places[index + length - 1];
    if (last === undefined || continuesList(printed, first) || continuesList(printed, last + 1))
      return false;
    return !printed.slice(first, last).some(isContent);
  });
}

/** Whether this is a number with only a comma or spaces between it and the number before. */
function continuesList(printed: readonly Term[], at: number): boolean {
  const [before, term] = [printed[at - 1], printed[at]];
  return !!before && !!term && isNumber(before) && isNumber(term) && /^,?\s*$/.test(term.gap);
}
