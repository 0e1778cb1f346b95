import type { Tolerances } from '../suite/settings';
import type { ShownLine } from '../explain/mistake';
import { forgivesSpace, partingOf, trimForgiven } from './match-text';
import type { ScreenLine } from './screen';

type Line = Pick<ScreenLine, 'text' | 'end'>;

/** The first pair of lines that do not match, and all that follows each. */
export interface Difference {
  want: ScreenLine & ShownLine;
  got: ScreenLine & ShownLine;
  wantAfter: ScreenLine[];
  gotAfter: ScreenLine[];
}

export function isForgiven(line: Line, tolerances: Tolerances): boolean {
  return Boolean(
    tolerances.ignoreBlankLines &&
    line.end === 'newline' &&
    trimForgiven(line.text, tolerances) === '',
  );
}

export function linesMatch(want: Line, got: Line, tolerances: Tolerances): boolean {
  return want.end === got.end && !partingOf(want.text, got.text, tolerances);
}

export function firstDifference(
  want: readonly ScreenLine[],
  got: readonly ScreenLine[],
  tolerances: Tolerances,
): Difference | undefined {
  for (let i = 0, j = 0; ; i++, j++) {
    while (want[i] && isForgiven(want[i] as Line, tolerances)) i++;
    while (got[j] && isForgiven(got[j] as Line, tolerances)) j++;
    const [wantLine, gotLine] = [want[i], got[j]];
    if (!wantLine || !gotLine) return undefined;
    if (linesMatch(wantLine, gotLine, tolerances)) continue;

    const parting = partingOf(wantLine.text, gotLine.text, tolerances);
    const difference = {
      want: { ...wantLine, column: parting?.want ?? wantLine.text.length },
      got: { ...gotLine, column: parting?.got ?? gotLine.text.length },
      wantAfter: want.slice(i + 1),
      gotAfter: got.slice(j + 1),
    };
    // As in GNU diff, forgiving white space forgives the last newline.
    return forgivesSpace(tolerances) && isFinalNewline(difference, tolerances)
      ? undefined
      : difference;
  }
}

/** Whether the outputs differ only in whether the last line ends in a newline. */
export function isFinalNewline(difference: Difference, tolerances: Tolerances = {}): boolean {
  const { want, got, wantAfter, gotAfter } = difference;
  const rest = [...wantAfter, ...gotAfter].filter((line) => !isForgiven(line, tolerances));
  const ends = [want.end, got.end];
  return (
    ends.includes('end') &&
    ends.includes('newline') &&
    areTextsEqual(difference) &&
    trimForgiven(want.text, tolerances) !== '' &&
    rest.length === 1 &&
    rest[0]?.text === ''
  );
}

function areTextsEqual({ want, got }: Difference): boolean {
  return want.column === want.text.length && got.column === got.text.length;
}

/** Whether the output is right as far as it goes, and just stops. */
export function stopsShort({ got }: Difference): boolean {
  return got.end === 'end' && got.column === got.text.length;
}

/** Whether all the expected output is there, and more follows. */
function runsOver({ want }: Difference): boolean {
  return want.end === 'end' && want.column === want.text.length;
}

/** Whether the outputs part in their text, rather than by one of them ending. */
export function partsMidway(difference: Difference): boolean {
  return !stopsShort(difference) && !runsOver(difference);
}

/** Whether all of this expected line was printed, and a read comes next. */
export function isReadDue({ end, column, text }: ShownLine): boolean {
  return end === 'input' && column === text.length;
}
