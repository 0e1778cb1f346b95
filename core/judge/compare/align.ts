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
  let [i, j, windows] = [0, 0, MOST_WINDOWS];

  function nextMoves(a?: ScreenLine, b?: ScreenLine): Move[] {
    if (!a || !b || isSame(a, b)) return [[1, 1]];
    const isWhole = want.length - i <= WINDOW && got.length - j <= WINDOW;
    if (!isWhole && hasText(a) && squeezed(a) === squeezed(b)) return [[1, 1]];
    const moves = bestMoves(want.slice(i, i + WINDOW), got.slice(j, j + WINDOW), isSame);
    windows--;
    // Near a window's edge, a line's partner may lie beyond it.
    return isWhole ? moves : moves.slice(0, WINDOW / 2);
  }

  while (windows > 0 && (i < want.length || j < got.length)) {
    yield* joinBrokenLines(
      nextMoves(want[i], got[j]).map(([wanted, printed]): Step => {
        const [at, a, b] = [[i, j] as const, want.slice(i, i + wanted), got.slice(j, j + printed)];
        [i, j] = [i + a.length, j + b.length];
        return { want: a, got: b, isSame: a.length === b.length && isSame(a[0], b[0]), at };
      }),
    );
  }
  // V8 sees that the steps above are kept, and would be slow to free these if they were made there.
  while (i < want.length || j < got.length) {
    const [a, b] = [want[i], got[j]];
    const areSame = isSame(a, b);
    const waits = (own?: ScreenLine, other?: ScreenLine): boolean =>
      !own || (!areSame && !!other && hasText(own) && !hasText(other));
    yield {
      at: [i, j],
      want: waits(a, b) ? [] : want.slice(i, ++i),
      got: waits(b, a) ? [] : got.slice(j, ++j),
      isSame: areSame,
    };
  }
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
      if (i < want.length || j < got.length)
        chosen[i * width + j] = scores.indexOf((best[i * width + j] = Math.max(...scores)));
    }
  }
  const moves: Move[] = [];
  for (let [i, j] = [0, 0]; i < want.length || j < got.length;) {
    const move = MOVES[chosen[i * width + j] ?? 0] as Move;
    moves.push(move);
    [i, j] = [i + move[0], j + move[1]];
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

/** Where one side has broken the other's line in pieces, the pieces become one step. */
function joinBrokenLines(steps: Step[]): Step[] {
  const likeness = ({ want, got }: Step): number => {
    const [a, b] = [want, got].map((lines) => lines.map(({ text }) => text).join(' '));
    return similarity(a ?? '', b ?? '');
  };
  function join(first: Step, second: Step): Step | undefined {
    const pair = [first, second].filter(({ want, got }) => want.length > 0 && got.length > 0);
    const joined = {
      want: [...first.want, ...second.want],
      got: [...first.got, ...second.got],
      isSame: false,
      at: first.at,
    };
    if (pair.length !== 1 || !pair[0] || pair[0].isSame) return undefined;
    const isOneLine = Math.min(joined.want.length, joined.got.length) === 1;
    if (!isOneLine || joined.want.length + joined.got.length > WINDOW) return undefined;
    return likeness(joined) > Math.max(likeness(pair[0]), 0.5) ? joined : undefined;
  }

  const kept: Step[] = [];
  for (let step of steps) {
    for (let joined; kept.length > 0 && (joined = join(kept.at(-1) as Step, step)); kept.pop())
      step = joined;
    kept.push(step);
  }
  return kept;
}
