import type { Tolerances } from '../transcript/settings';
import { isForgiven, type Screens } from './difference';
import type { Turn } from './finding';
import { textsMatch } from './match-text';
import { trimForgiven, withoutSpaces } from './normalisers';
import { hasText, isBlank, printedIn, turnsOf, type ScreenLine } from './screen';
import { similarity } from './similarity';

/** Lines are aligned in windows of this many, so that time grows in step with the output. */
const WINDOW = 40;
/** Past this many windows with differences in a turn, the rest is paired line by line. */
const MOST_WINDOWS = 12;

/** How many lines a step takes of each side. */
type Move = readonly [want: number, got: number];
// prettier-ignore
const MOVES: Move[] = [[1, 1], [0, 1], [1, 0], [2, 1], [1, 2]];
/** More than one line that is the same, and less than two. */
const BROKEN_GAIN = 5.5;

/** Lines that stand for each other. One side is empty where lines are missing or extra. */
export interface Step {
  want: ScreenLine[];
  got: ScreenLine[];
  /** Whether their text is the same. How they end may still differ. */
  isSame: boolean;
  /** How many lines of the turn come before it on each side. */
  at: Move;
}

/** The turns of a dialogue without what the tolerances forgive, and the tolerances for what is left. */
export function pairTurns({ want, got, rules }: Screens): { turns: Turn[]; rules: Tolerances } {
  const trimmed = (line: ScreenLine): ScreenLine => {
    const text = trimForgiven(line.text, rules);
    return text === line.text ? line : { ...line, text };
  };
  // Even a filter that keeps every line of a long output costs tens of megabytes.
  const kept = (lines: ScreenLine[]): ScreenLine[] =>
    rules.ignoreBlankLines ? lines.filter((line) => !isForgiven(line, rules)) : lines;
  const [wanted = [], printed = []] = [want, got].map((lines) => turnsOf(kept(lines).map(trimmed)));
  const turns = Array.from({ length: Math.max(wanted.length, printed.length) }, (_, index) => ({
    want: wanted[index] ?? [],
    got: printed[index] ?? [],
    index,
  }));
  // Only one CR is forgiven, and that one is gone.
  return { turns, rules: { ...rules, stripTrailingCr: false } };
}

/** Aligns a turn, a step at a time, so that a long one takes no memory. */
export function* stepsOf(turn: Turn, tolerances: Tolerances): Generator<Step> {
  const [want, got] = [printedIn(turn.want), printedIn(turn.got)];
  const isSame = (a?: ScreenLine, b?: ScreenLine): boolean =>
    a !== undefined && b !== undefined && textsMatch(a.text, b.text, tolerances);
  let i = 0;
  let j = 0;
  let windows = MOST_WINDOWS;

  function nextMoves(a?: ScreenLine, b?: ScreenLine): Move[] {
    if (!a || !b || isSame(a, b)) return [[1, 1]];
    const isWhole = want.length - i <= WINDOW && got.length - j <= WINDOW;
    if (!isWhole && hasText(a) && squeezed(a) === squeezed(b)) return [[1, 1]];
    if (windows === 0) return [pastBlankLine(a, b)];
    windows--;
    const moves = bestMoves(want.slice(i, i + WINDOW), got.slice(j, j + WINDOW), isSame);
    // Near a window's edge, a line's partner may lie beyond it.
    return isWhole ? moves : moves.slice(0, WINDOW / 2);
  }

  while (i < want.length || j < got.length) {
    for (const [wanted, printed] of nextMoves(want[i], got[j])) {
      const a = want.slice(i, i + wanted);
      const b = got.slice(j, j + printed);
      yield { want: a, got: b, isSame: a.length === b.length && isSame(a[0], b[0]), at: [i, j] };
      i += a.length;
      j += b.length;
    }
  }
}

/** Pairs two lines, unless only one of them is blank. */
function pastBlankLine(want: ScreenLine, got: ScreenLine): Move {
  if (hasText(want) === hasText(got)) return [1, 1];
  return hasText(want) ? [0, 1] : [1, 0];
}

/** The pairing that makes the lines most alike. */
function bestMoves(
  want: ScreenLine[],
  got: ScreenLine[],
  isSame: (a: ScreenLine, b: ScreenLine) => boolean,
): Move[] {
  const gain = (a: ScreenLine, b: ScreenLine): number => {
    if (isBlank(a.text) || isBlank(b.text)) return isBlank(a.text) && isBlank(b.text) ? 0.15 : -1;
    if (isSame(a, b)) return 3;
    const areBothPrompts = a.end === 'input' && b.end === 'input';
    return 0.2 + 2 * similarity(a.text, b.text) + Number(areBothPrompts);
  };
  const width = got.length + 1;
  const best = new Float64Array((want.length + 1) * width);
  const chosen = new Uint8Array(best.length);
  const at = (i: number, j: number): number => best[i * width + j] ?? 0;
  const [wanted, printed] = [want.map(squeezed), got.map(squeezed)];
  // In the order of MOVES.
  const scoresAt = (i: number, j: number, a = want[i], b = got[j]): number[] => [
    a && b ? gain(a, b) + at(i + 1, j + 1) : -Infinity,
    b ? at(i, j + 1) : -Infinity,
    a ? at(i + 1, j) : -Infinity,
    isBrokenAt(wanted, i, printed[j]) ? BROKEN_GAIN + at(i + 2, j + 1) : -Infinity,
    isBrokenAt(printed, j, wanted[i]) ? BROKEN_GAIN + at(i + 1, j + 2) : -Infinity,
  ];
  for (let i = want.length; i >= 0; i--) {
    for (let j = got.length; j >= 0; j--) {
      const scores = scoresAt(i, j);
      if (i === want.length && j === got.length) continue;
      const most = Math.max(...scores);
      best[i * width + j] = most;
      chosen[i * width + j] = scores.indexOf(most);
    }
  }
  const moves: Move[] = [];
  for (let i = 0, j = 0; i < want.length || j < got.length;) {
    const move = MOVES[chosen[i * width + j] ?? 0] as Move;
    moves.push(move);
    i += move[0];
    j += move[1];
  }
  return moves;
}

export function squeezed({ text }: Pick<ScreenLine, 'text'>): string {
  return withoutSpaces(text);
}

/** Whether `whole` is this line and the next one together. */
function isBrokenAt(lines: readonly string[], at: number, whole: string | undefined): boolean {
  const [first, second] = [lines[at], lines[at + 1]];
  return (
    !!first &&
    !!second &&
    whole?.length === first.length + second.length &&
    whole === first + second
  );
}
