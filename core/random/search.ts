import type { SoFar } from '../run/run';
import { editDistance } from '../support/edit-distance';
import { UsageError } from '../support/usage-error';
import type { Tolerances } from '../suite/settings';
import { withoutNewline } from '../transcript/transcript';
import { Branch, type Reference } from './branch';
import { isForgiven, linesMatch } from '../compare/difference';
import { forgivesSpace, partingOf, trimForgiven } from '../compare/match-text';
import { toScreen, type ScreenLine } from '../compare/screen';

/** Lines printed and draws made by the reference, over all branches of one search. */
const SEARCH_BOUND = 20_000_000;

/** Thrown through the reference to drop a branch. Made once, since a stack trace is slow. */
const WRONG_TURN = new Error('This branch does not print what the solution printed.');

export interface Found {
  branch: Branch;
  /** If false, no branch prints this output, and `branch` is the one that came closest. */
  matches: boolean;
  /** Whether the draws differ in the very character at which the output goes wrong. */
  hasRivals?: boolean;
}

interface Search {
  reference: Reference;
  soFar: Pick<SoFar, 'output' | 'inputs'>;
  tolerances: Tolerances;
  /** Whether the reference must also have ended. */
  isOver: boolean;
  /** Where an earlier search of this dialogue stopped: the branches before it are ruled out. */
  from?: Branch;
  bound?: number;
}

/** Depth first: is there a sequence of draws for which the reference prints exactly this? */
export function searchDraws(search: Search): Found {
  const { reference, soFar, tolerances, isOver, bound = SEARCH_BOUND } = search;
  const got = toScreen(soFar, (input) => soFar.inputs[input]?.seen ?? false).filter(
    (line) => !isForgiven(line, tolerances),
  );
  const branch = search.from?.copy() ?? new Branch();
  let closest = { branch, row: -1, column: 0, distance: 0, line: '' };
  let hasRivals = false;
  let work = 0;
  let row = 0;
  let line = '';

  function giveUp(): never {
    if (row >= closest.row) {
      const column = partingOf(line, got[row]?.text ?? '', tolerances)?.got ?? Infinity;
      // A debug line may stand before the one that tells the draw.
      const distance = Math.min(
        ...got.slice(row, row + 3).map(({ text }) => editDistance(line, text)),
      );
      const ahead = row - closest.row || column - closest.column;
      if (ahead > 0) hasRivals = false;
      else if (ahead === 0 && line[column] !== closest.line[column]) hasRivals = true;
      if ((ahead || closest.distance - distance) > 0) {
        closest = { branch: branch.copy(), row, column, distance, line };
      }
    }
    throw WRONG_TURN;
  }

  function spend(): void {
    if (++work <= bound) return;
    throw new UsageError(
      `The search over the reference's draws reached its bound of ${bound} steps, so this case could not be judged. That is no fault of the solution. Shorten the case, or have the reference draw each thing just before it is shown.`,
    );
  }

  function endLine(end: ScreenLine['end']): void {
    spend();
    const want = { text: line, end };
    const printed = got[row];
    if (!isForgiven(want, tolerances)) {
      // The verdict decides whether a last newline matters; here it must not hide the draws.
      const isLast = printed?.end === 'end' && end === 'newline' && forgivesSpace(tolerances);
      if (!printed || !linesMatch(isLast ? { ...want, end: 'end' } : want, printed, tolerances))
        giveUp();
      if (isLast) got[row + 1] ??= { ...printed, text: '' };
      row++;
    }
    line = '';
  }

  function print(text: string): void {
    text.split('\n').forEach((piece, index) => {
      if (index > 0) endLine('newline');
      line += piece;
    });
  }

  /** Drops a branch that is already wrong in mid-line, before it forks again. */
  function beforeStep(): void {
    spend();
    if (line === '' || tolerances.floatTolerance !== undefined) return;
    const parting = partingOf(line, got[row]?.text ?? '', tolerances);
    if (parting && parting.want < trimForgiven(line, tolerances).length) giveUp();
  }

  function attempt(): void {
    row = 0;
    line = '';
    const invocation = branch.follow(reference, print, beforeStep);
    let step = invocation.next();
    for (const input of soFar.inputs) {
      if (step.done) break;
      if (input.seen) endLine('input');
      step = invocation.next(withoutNewline(input.text));
    }
    endLine('end');
    if (isOver && !step.done) giveUp();
  }

  do {
    try {
      attempt();
      return { branch, matches: true };
    } catch (error) {
      if (error !== WRONG_TURN) throw error;
    }
  } while (branch.advance());
  return { branch: closest.branch, matches: false, hasRivals };
}
