import type { Tolerances } from '../transcript/settings';
import { partingOf, textsMatch } from './match-text';
import { forgivesSpace, trimForgiven } from './normalisers';
import type { ScreenLine, Spot } from './screen';

type Line = Pick<ScreenLine, 'text' | 'end'>;

/** An expected text beside the program's, each in lines as a person sees them. */
export interface Screens {
  want: ScreenLine[];
  got: ScreenLine[];
  rules: Tolerances;
}

/** The first pair of lines that do not match. */
export interface Difference {
  want: Spot;
  got: Spot;
  /** All that differs is whether the last line ends in a newline. */
  isFinalNewline: boolean;
}

export function isForgiven(line: Line, tolerances: Tolerances): boolean {
  return Boolean(
    tolerances.ignoreBlankLines &&
    line.end === 'newline' &&
    trimForgiven(line.text, tolerances) === '',
  );
}

export function linesMatch(want: Line, got: Line, tolerances: Tolerances): boolean {
  return want.end === got.end && textsMatch(want.text, got.text, tolerances);
}

export function firstDifference({ want, got, rules }: Screens): Difference | undefined {
  for (let i = 0, j = 0; ; i++, j++) {
    while (want[i] && isForgiven(want[i] as Line, rules)) i++;
    while (got[j] && isForgiven(got[j] as Line, rules)) j++;
    const [a, b] = [want[i], got[j]];
    if (!a || !b) return undefined;
    if (linesMatch(a, b, rules)) continue;

    const parting = partingOf(a.text, b.text, rules);
    const isFinalNewline = !parting && endsAlikeButForNewline(want.slice(i), got.slice(j), rules);
    // As in GNU diff, forgiving white space forgives the last newline.
    if (isFinalNewline && forgivesSpace(rules)) return undefined;
    const at = parting ?? { want: a.text.length, got: b.text.length };
    return { want: { ...a, column: at.want }, got: { ...b, column: at.got }, isFinalNewline };
  }
}

/** For the rest of each output, from a line whose text they share. */
function endsAlikeButForNewline(want: Line[], got: Line[], tolerances: Tolerances): boolean {
  const [[last], [other, ...rest]] = want[0]?.end === 'end' ? [want, got] : [got, want];
  return (
    last?.end === 'end' &&
    other?.end === 'newline' &&
    trimForgiven(last.text, tolerances) !== '' &&
    rest.every((line) => isForgiven(line, tolerances) || (line.end === 'end' && line.text === ''))
  );
}

/** Whether this is the very end of its output. */
export function isAtEnd({ end, column, text }: Spot): boolean {
  return end === 'end' && column === text.length;
}

/** Whether all of this line was printed, and a read comes next. */
export function isReadDue({ end, column, text }: Omit<Spot, 'offset'>): boolean {
  return end === 'input' && column === text.length;
}
