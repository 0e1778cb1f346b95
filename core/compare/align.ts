import type { Tolerances } from '../suite/settings';
import { isForgiven } from './difference';
import { partingOf, trimForgiven } from './match-text';
import { isBlank, type ScreenLine } from './screen';
import { similarity } from './similarity';

/** Lines are aligned in windows of this many, so that time grows in step with the output. */
const WINDOW = 40;
/** Past this many windows with differences, the rest is paired line by line. */
const MOST_WINDOWS = 12;

/** How many lines a step takes of each side. */
type Move = readonly [want: number, got: number];
// prettier-ignore
const MOVES: Move[] = [[1, 1], [0, 1], [1, 0], [2, 1], [1, 2]];
/** More than one line that is the same, and less than two. */
const BROKEN_GAIN = 5.5;

/** Lines that stand for each other. One side is empty where lines are missing or extra. */
export interface Passage {
  want: ScreenLine[];
  got: ScreenLine[];
}

export interface Step extends Passage {
  /** Whether their text is the same. How they end may still differ. */
  isSame: boolean;
}

/** All that is printed up to a read, or to the end. */
export interface Turn extends Passage {
  steps: Step[];
}

/** Aligns a whole dialogue, turn by turn. A turn that one side lacks is empty there. */
export function align(
  want: readonly ScreenLine[],
  got: readonly ScreenLine[],
  tolerances: Tolerances,
): Turn[] {
  const [wantTurns, gotTurns] = [turnsOf(want, tolerances), turnsOf(got, tolerances)];
  const budget = { windows: MOST_WINDOWS };
  const left = afterTrimming(tolerances);
  return Array.from({ length: Math.max(wantTurns.length, gotTurns.length) }, (_, index) => {
    const turn = { want: wantTurns[index] ?? [], got: gotTurns[index] ?? [] };
    // The empty line that a turn may end on is a place, and no text.
    const printed = (lines: ScreenLine[]): ScreenLine[] =>
      lines.at(-1)?.text === '' ? lines.slice(0, -1) : lines;
    return {
      ...turn,
      steps: joinBrokenLines(alignLines(printed(turn.want), printed(turn.got), left, budget)),
    };
  });
}

/** What lies between the lines that are the same. */
export function differingPassages(turns: readonly Turn[]): Passage[] {
  const passages: Passage[] = [];
  let open: Passage | undefined;
  for (const { want, got, isSame } of turns.flatMap(({ steps }) => steps)) {
    if (isSame) open = undefined;
    else if (!open) passages.push((open = { want: [...want], got: [...got] }));
    else {
      open.want.push(...want);
      open.got.push(...got);
    }
  }
  return passages;
}

/** The tolerances for the lines of a turn, which have lost their one forgiven CR. */
export function afterTrimming<T extends Tolerances>(tolerances: T): T {
  return { ...tolerances, stripTrailingCr: false };
}

/** Without what the tolerances forgive, which would spoil the diagnosis of the rest. */
function turnsOf(lines: readonly ScreenLine[], tolerances: Tolerances): ScreenLine[][] {
  const turns: ScreenLine[][] = [[]];
  for (const line of lines) {
    if (isForgiven(line, tolerances)) continue;
    turns.at(-1)?.push({ ...line, text: trimForgiven(line.text, tolerances) });
    if (line.end === 'input') turns.push([]);
  }
  return turns;
}

function alignLines(
  want: ScreenLine[],
  got: ScreenLine[],
  tolerances: Tolerances,
  budget: { windows: number },
): Step[] {
  const isSame = (a?: ScreenLine, b?: ScreenLine): boolean =>
    a !== undefined && b !== undefined && !partingOf(a.text, b.text, tolerances);
  const steps: Step[] = [];
  let [i, j] = [0, 0];
  const take = (wanted: number, printed: number): void => {
    const step = { want: want.slice(i, (i += wanted)), got: got.slice(j, (j += printed)) };
    steps.push({ ...step, isSame: isSame(step.want[0], step.got[0]) });
  };
  while (i < want.length || j < got.length) {
    if (isSame(want[i], got[j]) || i >= want.length || j >= got.length || budget.windows <= 0) {
      take(1, 1);
      continue;
    }
    const isWhole = want.length - i <= WINDOW && got.length - j <= WINDOW;
    const moves = bestMoves(want.slice(i, i + WINDOW), got.slice(j, j + WINDOW), isSame);
    if (moves.length > WINDOW / 4) budget.windows--;
    // Near a window's edge, a line's partner may lie beyond it.
    for (const [wanted, printed] of isWhole ? moves : moves.slice(0, WINDOW / 2))
      take(wanted, printed);
  }
  return steps;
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
    return (
      0.2 + 2 * similarity(a.text, b.text) + (a.end === 'input' && b.end === 'input' ? 0.5 : 0)
    );
  };
  const width = got.length + 1;
  const best = new Float64Array((want.length + 1) * width);
  const chosen = new Uint8Array(best.length);
  const at = (i: number, j: number): number => best[i * width + j] ?? 0;
  const [wanted, printed] = [want.map(squeezed), got.map(squeezed)];
  for (let i = want.length; i >= 0; i--) {
    for (let j = got.length; j >= 0; j--) {
      const [a, b] = [want[i], got[j]];
      // In the order of MOVES.
      const scores = [
        a && b ? gain(a, b) + at(i + 1, j + 1) : -Infinity,
        b ? at(i, j + 1) : -Infinity,
        a ? at(i + 1, j) : -Infinity,
        isBrokenAt(wanted, i, printed[j]) ? BROKEN_GAIN + at(i + 2, j + 1) : -Infinity,
        isBrokenAt(printed, j, wanted[i]) ? BROKEN_GAIN + at(i + 1, j + 2) : -Infinity,
      ];
      if (a || b)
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

export function squeezed({ text }: ScreenLine): string {
  return text.replace(/\s+/g, '');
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
    const piece = [first, second].find((step) => step !== pair[0]);
    const joined = {
      want: [...first.want, ...second.want],
      got: [...first.got, ...second.got],
      isSame: false,
    };
    if (pair.length !== 1 || !pair[0] || pair[0].isSame || !piece) return undefined;
    const isOneLine = Math.min(joined.want.length, joined.got.length) === 1;
    if (!isOneLine || joined.want.length + joined.got.length > WINDOW) return undefined;
    return likeness(joined) > Math.max(likeness(pair[0]), 0.3) ? joined : undefined;
  }

  const kept: Step[] = [];
  for (let step of steps) {
    for (let joined; kept.length > 0 && (joined = join(kept.at(-1) as Step, step)); kept.pop())
      step = joined;
    kept.push(step);
  }
  return kept;
}
