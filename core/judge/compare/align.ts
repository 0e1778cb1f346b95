import type { Tolerances } from '../../suite/settings';
import { isForgiven } from './difference';
import { partingOf, trimForgiven } from './match-text';
import { isBlank, type ScreenLine } from './screen';
import { similarity } from './similarity';

/** Lines are aligned in windows of this many, so that time grows in step with the output. */
const WINDOW = 40;
/** Past this many windows with differences, the rest is paired line by line. */
const MOST_WINDOWS = 12;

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

/** The pairing that makes the lines most alike, as how many lines each step takes of each side. */
function bestMoves(
  want: ScreenLine[],
  got: ScreenLine[],
  isSame: (a: ScreenLine, b: ScreenLine) => boolean,
): [number, number][] {
  const gain = (a: ScreenLine, b: ScreenLine): number => {
    if (isBlank(a.text) || isBlank(b.text)) return isBlank(a.text) && isBlank(b.text) ? 0.15 : -1;
    if (isSame(a, b)) return 3;
    return (
      0.2 + 2 * similarity(a.text, b.text) + (a.end === 'input' && b.end === 'input' ? 0.5 : 0)
    );
  };
  const width = got.length + 1;
  const best = new Float64Array((want.length + 1) * width);
  const paired = new Float64Array(best.length);
  const at = (i: number, j: number): number => best[i * width + j] ?? 0;
  for (let i = want.length - 1; i >= 0; i--) {
    for (let j = got.length - 1; j >= 0; j--) {
      const score = gain(want[i] as ScreenLine, got[j] as ScreenLine) + at(i + 1, j + 1);
      paired[i * width + j] = score;
      best[i * width + j] = Math.max(score, at(i + 1, j), at(i, j + 1));
    }
  }
  const moves: [number, number][] = [];
  for (let [i, j] = [0, 0]; i < want.length || j < got.length;) {
    const isPair = i < want.length && j < got.length && paired[i * width + j] === at(i, j);
    const isExtra = i === want.length || (j < got.length && at(i, j + 1) >= at(i + 1, j));
    moves.push(isPair ? [1, 1] : isExtra ? [0, 1] : [1, 0]);
    i += Number(isPair || !isExtra);
    j += Number(isPair || isExtra);
  }
  return moves;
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
