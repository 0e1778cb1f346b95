import { hasText, isBlank, toScreen, turnsOf } from '../compare/screen';
import type { SoFar, TypedLine } from '../run';
import type { Tolerances } from '../transcript/settings';
import { groupBy } from '../../support/group-by';
import { Branch, type Reference } from './branch';
import { costOfExtra, fitOf, leastCost, MARGIN } from './line-cost';
import { LEAVE, playAlong } from './play';

/** Once the reference has printed this many lines for one dialogue, only a few guesses are kept. */
const BUDGET = 3_000_000;
const FEW = 3;
const MOST_WAYS = 20_000;

/** One way that the draws may have gone. */
interface Guess {
  branch: Branch;
  cost: number;
  /** The reference's lines in this turn, as far as they are known. */
  lines: string[];
  isComplete: boolean;
  /** How many of those lines, and of the printed ones, have been paired. */
  row: number;
  cursor: number;
}

interface Turn {
  index: number;
  /** What was typed before it. */
  inputs: readonly TypedLine[];
  got: string[];
}

export interface Tracked {
  branch: Branch;
  /** The first turn in which several draws fit equally badly. */
  lostAt?: number | undefined;
}

/**
 * Follows the draws of a program that prints something wrong. Line by line, it keeps the draws that
 * fit best, so that a slip in one line costs every guess alike and hides nothing after it.
 */
export class Tracker {
  private guesses = [{ branch: new Branch(), cost: 0 }];
  private settled = 0;
  private lostAt: number | undefined;
  private work = 0;

  constructor(
    private readonly reference: Reference,
    private readonly rules: Tolerances,
  ) {}

  /** Each call gives more of the same dialogue. */
  follow({ output, inputs }: Pick<SoFar, 'output' | 'inputs'>): Tracked {
    const reads = [...inputs.keys()].filter((at) => inputs[at]?.seen);
    const turns = turnsOf(toScreen({ output, inputs }, (at) => inputs[at]?.seen ?? false));
    for (let index = this.settled; ; index++) {
      const got = (turns[index] ?? []).filter(hasText).map(({ text }) => text);
      const guesses = this.followTurn({ index, inputs: inputs.slice(0, reads[index]), got });
      const [best] = guesses as [Guess];
      const isLost = guesses.some(({ lines }) => String(lines) !== String(best.lines));
      const lostAt = this.lostAt ?? (isLost ? index : undefined);
      // The last turn may yet go on.
      if (index === reads.length) return { branch: best.branch, lostAt };
      this.guesses = guesses;
      this.lostAt = lostAt;
      this.settled = index + 1;
    }
  }

  private followTurn(turn: Turn): Guess[] {
    const finished: Guess[] = [];
    let open = this.guesses.map((each): Guess => ({
      ...each,
      lines: [],
      isComplete: false,
      row: 0,
      cursor: 0,
    }));
    while (open.length > 0) {
      const ways = open.flatMap((each) =>
        each.row < each.lines.length || each.isComplete ? each : this.waysOn(each, turn),
      );
      open = [];
      for (const guess of ways) {
        const line = guess.lines[guess.row];
        const { cost, used } =
          line === undefined
            ? { cost: costOfExtra(turn.got.length - guess.cursor), used: 0 }
            : fitOf(line, turn.got, guess.cursor, this.rules);
        const next = {
          ...guess,
          cost: guess.cost + cost,
          row: guess.row + 1,
          cursor: guess.cursor + used,
        };
        (line === undefined ? finished : open).push(next);
      }
      open = this.keepBest(open);
    }
    return this.keepBest(finished);
  }

  /** Each way in which the reference can print its next line. */
  private waysOn(guess: Guess, { index, inputs, got }: Turn): Guess[] {
    const branch = guess.branch.copy();
    const kept = branch.steps.length;
    const ways: Guess[] = [];
    let least = Infinity;
    let tries = 0;
    do {
      tries++;
      const lines: string[] = [];
      let turn = 0;
      const ending = playAlong(this.reference, branch, inputs, {
        onLine: (text, end) => {
          this.work++;
          if (turn === index && !isBlank(text)) lines.push(text);
          if (end === 'input') turn++;
        },
        beforeStep(start, used) {
          if (used < kept) return;
          // Eight dice in one line are too many to try in all their ways.
          if (lines.length > guess.row || (start && leastCost(start, got, guess.cursor) > least))
            throw LEAVE;
        },
      });
      const line = lines[guess.row];
      if (line === undefined && ending === 'left') continue;
      if (line !== undefined)
        least = Math.min(least, fitOf(line, got, guess.cursor, this.rules).cost);
      ways.push({ ...guess, branch: branch.copy(), lines, isComplete: ending !== 'left' });
    } while (tries < (this.work > BUDGET ? 20 * FEW : MOST_WAYS) && branch.advance(kept));
    return ways;
  }

  private keepBest(guesses: Guess[]): Guess[] {
    if (guesses.length < 2) return guesses;
    const sorted = guesses.sort((a, b) => a.cost - b.cost);
    const near = sorted.filter(({ cost }) => cost <= (sorted[0] as Guess).cost + MARGIN);
    // What a handout leaves open is settled by the closest fit, however close the next is.
    const kept = [...groupBy(near, drawsOf).values()].flatMap((same) =>
      same.filter(
        ({ cost, lines }) =>
          cost === same[0].cost && (lines === same[0].lines || !isShown(lines, same[0])),
      ),
    );
    return kept.slice(0, this.work > BUDGET || this.lostAt !== undefined ? 30 * FEW : MOST_WAYS);
  }
}

/** Whether another choice has shown in the text, and so is only a tie. */
function isShown(lines: readonly string[], best: Guess): boolean {
  return lines.slice(0, best.row).some((line, at) => line !== best.lines[at]);
}

function drawsOf({ branch }: Guess): string {
  return String(branch.steps.flatMap(({ isDraw, outcome }) => (isDraw ? outcome : [])));
}
