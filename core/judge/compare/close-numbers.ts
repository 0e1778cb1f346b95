// Comparing text whose numbers may differ by a tolerance.
import type { Tolerances } from '../transcript/settings';

const PLAIN = /[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?/iy;
const NUMBER_WORD = new RegExp(`(?<![^ ])${PLAIN.source}(?![^ ])`, 'iy');
const GROUPED = /[-+]?\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?/y;

/** An index into each of two texts. */
export interface Parting {
  want: number;
  got: number;
}

export function comparesNumbers({ floatTolerance, relativeTolerance }: Tolerances): boolean {
  return floatTolerance !== undefined || relativeTolerance !== undefined;
}

/** How far `want` matches `got` from `start`. */
export function walkNumbers(
  want: string,
  got: string,
  start: number,
  tolerances: Tolerances,
): Parting {
  let i = 0;
  let j = start;
  let lastGrowth = 0;
  while (i < want.length && j < got.length) {
    const isInPadding = want[i - 1] === ' ';
    const wantPad = isInPadding ? 0 : spacesAt(want, i);
    const gotPad = isInPadding ? 0 : spacesAt(got, j);
    const widths = closeNumbersAt(want, i + wantPad, got, j + gotPad, tolerances);
    // 9.99 for 10.00 takes one more space in its column, before it or after it.
    const growth = widths ? widths.got - widths.want : 0;
    const isPadding = [0, growth, lastGrowth, growth + lastGrowth].includes(wantPad - gotPad);
    if (wantPad + gotPad > 0 && isPadding) {
      i += wantPad;
      j += gotPad;
      lastGrowth = 0;
    } else if (widths && wantPad + gotPad === 0) {
      i += widths.want;
      j += widths.got;
      lastGrowth = growth;
    } else if (want[i] === got[j] && !(matchAt(PLAIN, want, i) && matchAt(PLAIN, got, j))) {
      i++;
      j++;
    } else break;
  }
  return { want: i, got: j };
}

/**
 * As `walkNumbers`, for texts with single spaces that are compared word by word. Only a word that is
 * wholly a number has a value, so `10:5` is not `10:05`, nor `ID2` close to `ID1`.
 */
export function walkWords(
  want: string,
  got: string,
  start: number,
  tolerances: Tolerances,
): Parting {
  let i = 0;
  let j = start;
  while (i < want.length && j < got.length) {
    const a = matchAt(NUMBER_WORD, want, i);
    const b = a && matchAt(NUMBER_WORD, got, j);
    if (a && b && areClose(a, b, tolerances)) {
      i += a.length;
      j += b.length;
    } else if (want[i] === got[j]) {
      i++;
      j++;
    } else break;
  }
  return { want: i, got: j };
}

/** The widths of the numbers that start here, if they are close. */
function closeNumbersAt(
  want: string,
  i: number,
  got: string,
  j: number,
  tolerances: Tolerances,
): Parting | undefined {
  const [a, b] = [matchAt(PLAIN, want, i), matchAt(PLAIN, got, j)];
  if (!a || !b) return undefined;
  const [groupedA, groupedB] = [matchAt(GROUPED, want, i), matchAt(GROUPED, got, j)];
  const readings: [string, string][] = [[groupedA ?? a, groupedB ?? b]];
  // Beside 1.0,100.0, the text 1,100 is a list.
  if (!groupedA !== !groupedB) readings.push([a, b]);
  // The digits of 2,05 are not the number in 2,5.
  const isFraction =
    /\d,$/.test(want.slice(Math.max(i - 2, 0), i)) &&
    /\b0\d/.test(`${a} ${b}`.replace(/\.\d+/g, ''));
  const found = readings.find(([x, y]) => x === y || (!isFraction && areClose(x, y, tolerances)));
  return found && { want: found[0].length, got: found[1].length };
}

/** Either tolerance suffices. */
export function areClose(want: string, got: string, tolerances: Tolerances): boolean {
  const { floatTolerance = 0, relativeTolerance = 0 } = tolerances;
  const [a, b] = [want.replaceAll(',', ''), got.replaceAll(',', '')];
  // A number too large for a double has no share that could be worked out.
  const share = Number.isFinite(Number(a)) ? relativeTolerance * Math.abs(Number(a)) : 0;
  // Doubles cannot tell long integers apart.
  const areIntegers = /^[-+]?\d+$/.test(a) && /^[-+]?\d+$/.test(b);
  const gap = areIntegers ? Number(BigInt(a) - BigInt(b)) : Number(a) - Number(b);
  // The slack keeps 0.31 and 0.30 within 0.01, whichever way they round in binary.
  return Math.abs(gap) <= Math.max(floatTolerance, share) * (1 + 1e-9);
}

function spacesAt(text: string, index: number): number {
  let end = index;
  while (text[end] === ' ') end++;
  return end - index;
}

function matchAt(pattern: RegExp, text: string, index: number): string | undefined {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0];
}
