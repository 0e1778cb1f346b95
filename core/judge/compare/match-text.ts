import type { Tolerances } from '../transcript/settings';
import { ANY_PATTERN } from '../transcript/transcript';
import { comparesNumbers, walkNumbers, walkWords, type Parting } from './close-numbers';
import { normalise } from './normalisers';

export function textsMatch(want: string, got: string, tolerances: Tolerances): boolean {
  return (
    want === got ||
    !findParting(normalise(want, tolerances), normalise(got, tolerances), tolerances)
  );
}

/** The first difference between two lines that is not forgiven, if there is one. */
export function partingOf(want: string, got: string, tolerances: Tolerances): Parting | undefined {
  if (want === got) return undefined;
  const [a, b] = [normalise(want, tolerances), normalise(got, tolerances)];
  const parting = findParting(a, b, tolerances);
  return (
    parting && {
      want: placeBefore(want, a, parting.want, tolerances),
      got: placeBefore(got, b, parting.got, tolerances),
    }
  );
}

/** Where the character at `index` of the normalised text stands in `text`. */
function placeBefore(text: string, plain: string, index: number, tolerances: Tolerances): number {
  if (index >= plain.length) return text.length;
  if (text.length === plain.length) return index;
  let low = 0;
  let high = text.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    // The bar keeps a space at the cut from counting as trailing.
    if (normalise(`${text.slice(0, middle + 1)}|`, tolerances).length - 1 > index) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Where two normalised lines part. In `want`, each `{any}` stands for any text. */
function findParting(want: string, got: string, tolerances: Tolerances): Parting | undefined {
  const pieces = want.split(ANY_PATTERN);
  let wantStart = 0;
  let gotStart = 0;
  for (const [index, written] of pieces.entries()) {
    // `Name: {any}` is met by `Name: ` even once its space is trimmed.
    const isBeforeLastAny = index === pieces.length - 2 && pieces[index + 1] === '';
    const fits = ({ want: used, got: end }: Parting): boolean =>
      index === pieces.length - 1
        ? used === written.length && end === got.length
        : used === written.length ||
          (isBeforeLastAny && end === got.length && !normalise(written.slice(used), tolerances));
    // After {any}, the earliest place that fits leaves the most room for the rest.
    let best = matchFrom(written, got, gotStart, tolerances);
    for (let start = gotStart + 1; index > 0 && !fits(best) && start <= got.length; start++) {
      const tried = matchFrom(written, got, start, tolerances);
      if (fits(tried) || tried.want > best.want) best = tried;
    }
    if (!fits(best)) return { want: wantStart + best.want, got: best.got };
    wantStart += written.length + 1;
    gotStart = best.got;
  }
  return undefined;
}

/** How far `want` matches `got` from `start`. */
function matchFrom(want: string, got: string, start: number, tolerances: Tolerances): Parting {
  if (comparesNumbers(tolerances)) {
    const isByWord = tolerances.ignoreLineBreaks && !tolerances.ignoreAllSpace;
    return (isByWord ? walkWords : walkNumbers)(want, got, start, tolerances);
  }
  let same = 0;
  while (same < want.length && want[same] === got[start + same]) same++;
  return { want: same, got: start + same };
}
