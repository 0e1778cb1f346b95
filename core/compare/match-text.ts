import { trimEnd } from '../support/words';
import type { Tolerances } from '../suite/settings';
import { ANY_PATTERN } from '../transcript/transcript';

const SPACES = ' \t\r\v\f';
const NUMBER = /[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d+)?/iy;

/** Where two texts part: an index into each. */
interface Parting {
  want: number;
  got: number;
}

export function forgivesSpace(tolerances: Tolerances): boolean {
  return Boolean(
    tolerances.ignoreTrailingSpace || tolerances.ignoreSpaceChange || tolerances.ignoreAllSpace,
  );
}

/** Without what the tolerances forgive at the end of a line. */
export function trimForgiven(text: string, tolerances: Tolerances): string {
  if (forgivesSpace(tolerances)) return trimEnd(text, SPACES);
  return tolerances.stripTrailingCr && text.endsWith('\r') ? text.slice(0, -1) : text;
}

/** The first difference between two lines that is not forgiven, if there is one. */
export function partingOf(
  wantLine: string,
  gotLine: string,
  tolerances: Tolerances,
): Parting | undefined {
  if (wantLine === gotLine) return undefined;
  const want = trimForgiven(wantLine, tolerances);
  const got = trimForgiven(gotLine, tolerances);
  const pieces = want.split(ANY_PATTERN);
  let wantStart = 0;
  let gotStart = 0;
  for (const [index, written] of pieces.entries()) {
    // Before a closing {any}, the space that was trimmed from `got` is not owed.
    const isBeforeLastAny = index === pieces.length - 2 && pieces[index + 1] === '';
    const fits = ({ want: used, got: end }: Parting): boolean =>
      index === pieces.length - 1
        ? used === written.length && end === got.length
        : used === written.length ||
          (isBeforeLastAny &&
            end === got.length &&
            trimForgiven(written.slice(used), tolerances) === '');
    // After {any}, the earliest place that fits leaves the most room for the rest.
    let best = walk(written, got, gotStart, tolerances);
    for (let start = gotStart + 1; index > 0 && !fits(best) && start <= got.length; start++) {
      const tried = walk(written, got, start, tolerances);
      if (fits(tried) || tried.want > best.want) best = tried;
    }
    if (!fits(best)) return { want: wantStart + best.want, got: best.got };
    wantStart += written.length + 1;
    gotStart = best.got;
  }
  return undefined;
}

/** How far `want` matches `got` from `start`. */
function walk(want: string, got: string, start: number, tolerances: Tolerances): Parting {
  const { ignoreAllSpace, ignoreSpaceChange, ignoreCase, floatTolerance } = tolerances;
  let [i, j, grown] = [0, start, 0];
  for (;;) {
    if (ignoreAllSpace || (ignoreSpaceChange && isSpace(want[i]) && isSpace(got[j]))) {
      while (isSpace(want[i])) i++;
      while (isSpace(got[j])) j++;
    }
    if (floatTolerance !== undefined && (i === 0 || want[i - 1] !== ' ')) {
      const [wantPad, gotPad] = [spacesAt(want, i), spacesAt(got, j)];
      const [wanted, printed] = [numberAt(want, i + wantPad), numberAt(got, j + gotPad)];
      // A forgiven number of another width moves the padding before it, or after it.
      const grows =
        wanted && printed && areClose(wanted, printed, floatTolerance)
          ? printed.length - wanted.length
          : 0;
      if (wantPad !== gotPad && [grows, grown, grows + grown].includes(wantPad - gotPad))
        [i, j] = [i + wantPad, j + gotPad];
      if (wantPad + gotPad > 0) grown = 0;
    }
    const [a, b] = [want[i], got[j]];
    if (a === undefined || b === undefined) return { want: i, got: j };
    const wantNumber = floatTolerance !== undefined && numberAt(want, i);
    const gotNumber = wantNumber && numberAt(got, j);
    if (wantNumber && gotNumber) {
      if (!areClose(wantNumber, gotNumber, floatTolerance)) return { want: i, got: j };
      grown = gotNumber.length - wantNumber.length;
      i += wantNumber.length;
      j += gotNumber.length;
    } else if (a === b || (ignoreCase && a.toLowerCase() === b.toLowerCase())) {
      i++;
      j++;
    } else {
      return { want: i, got: j };
    }
  }
}

function isSpace(character: string | undefined): boolean {
  return character !== undefined && SPACES.includes(character);
}

function spacesAt(text: string, index: number): number {
  let end = index;
  while (text[end] === ' ') end++;
  return end - index;
}

function numberAt(text: string, index: number): string | undefined {
  NUMBER.lastIndex = index;
  return NUMBER.exec(text)?.[0];
}

function areClose(a: string, b: string, tolerance: number): boolean {
  // Doubles cannot tell long integers apart.
  if (/^[-+]?\d+$/.test(a) && /^[-+]?\d+$/.test(b)) {
    return a === b || Math.abs(Number(BigInt(a) - BigInt(b))) <= tolerance;
  }
  // The slack keeps 0.31 and 0.30 within 0.01, whichever way they round in binary.
  return a === b || Math.abs(Number(a) - Number(b)) <= tolerance * (1 + 1e-9);
}
