import { comparesNumbers } from '../compare/close-numbers';
import { isForgiven, linesMatch } from '../compare/difference';
import { joinTurns } from '../compare/line-breaks';
import { partingOf } from '../compare/match-text';
import { forgivesSpace, trimForgiven } from '../compare/normalisers';
import { toScreen, type ScreenLine } from '../compare/screen';
import type { SoFar } from '../run';
import type { Tolerances } from '../transcript/settings';
import { UsageError } from '../../support/usage-error';
import { Branch, type Reference } from './branch';
import { LEAVE, playAlong } from './play';

/** Lines printed and draws made by the reference, over all branches of one search. */
const SEARCH_BOUND = 20_000_000;

interface Search {
  reference: Reference;
  soFar: Pick<SoFar, 'output' | 'inputs'>;
  tolerances: Tolerances;
  /** Whether the reference must also have ended. */
  isOver: boolean;
  /** Where an earlier search of this dialogue stopped: the branches before it are ruled out. */
  from?: Branch | undefined;
  bound?: number;
}

/** Depth first: the draws for which the reference prints exactly this, if there are any. */
export function searchDraws(search: Search): Branch | undefined {
  const { reference, soFar, tolerances, isOver, bound = SEARCH_BOUND } = search;
  const lines = toScreen(soFar, (input) => soFar.inputs[input]?.seen ?? false);
  const got = tolerances.ignoreLineBreaks
    ? joinTurns(lines)
    : lines.filter((line) => !isForgiven(line, tolerances));
  const branch = search.from?.copy() ?? new Branch();
  let work = 0;
  let row = 0;
  /** Under `ignoreLineBreaks` a turn is one line, and this is what the reference has printed of it. */
  let held = '';

  function spend(): void {
    work++;
    if (work <= bound) return;
    throw new UsageError(
      `The search over the reference's draws reached its bound of ${bound} steps, so this case could not be judged. That is no fault of the solution. Shorten the case, or have the reference draw each thing just before it is shown.`,
    );
  }

  function onLine(line: string, end: ScreenLine['end']): void {
    spend();
    const text = held + line;
    const goesOn = tolerances.ignoreLineBreaks && end === 'newline';
    held = goesOn ? `${text} ` : '';
    if (goesOn) return leaveUnlessStart(text);
    if (isForgiven({ text, end }, tolerances)) return;
    const printed = got[row];
    row++;
    // The verdict decides whether a last newline matters; here it must not hide the draws.
    const isLast = printed?.end === 'end' && end === 'newline' && forgivesSpace(tolerances);
    if (!printed || !linesMatch({ text, end: isLast ? 'end' : end }, printed, tolerances))
      throw LEAVE;
    if (isLast) got[row] ??= { ...printed, text: '' };
  }

  /** Drops a branch that is already wrong in mid-line, before it forks again. */
  function beforeStep(line: string): void {
    spend();
    if (line !== '' && !comparesNumbers(tolerances)) leaveUnlessStart(held + line);
  }

  function leaveUnlessStart(line: string): void {
    const parting = partingOf(line, got[row]?.text ?? '', tolerances);
    if (parting && parting.want < trimForgiven(line, tolerances).length) throw LEAVE;
  }

  do {
    row = 0;
    held = '';
    const ending = playAlong(reference, branch, soFar.inputs, { onLine, beforeStep });
    if (ending === 'done' || (ending === 'waits' && !isOver)) return branch;
  } while (branch.advance());
  return undefined;
}
