// How badly a line of the reference fits what a program printed.
import { withoutSpaces } from '../compare/normalisers';
import { similarity } from '../compare/similarity';
import { textsMatch } from '../compare/match-text';
import type { Tolerances } from '../transcript/settings';
import { editDistance } from '../../support/edit-distance';

/** One wrong character costs more than this, so it tells two draws apart. A slip in spacing costs less. */
export const MARGIN = 0.15;
const CHARACTER = 0.2;
/** Past three wrong characters a line is simply another one. */
const OTHER_LINE = 3 * CHARACTER;
const EXTRA_LINES = 0.3;
const TIE_BREAK = 0.001;
const MOST_SKIPPED = 20;

interface Fit {
  cost: number;
  /** How many printed lines it uses up. */
  used: number;
}

/** The best partner for `text` among the printed lines from `cursor` on. */
export function fitOf(
  text: string,
  got: readonly string[],
  cursor: number,
  rules: Tolerances,
): Fit {
  let best = { cost: OTHER_LINE + 50 * TIE_BREAK, used: 0 };
  for (const [skipped, line] of got.slice(cursor, cursor + MOST_SKIPPED).entries()) {
    const before = costOfExtra(skipped);
    if (before >= best.cost) break;
    const cost = before + costOfPair(text, line, rules);
    // A line that is nothing like it may still be the partner of the next.
    const isPartner = cost - before < OTHER_LINE || similarity(text, line) >= 0.4;
    if (isPartner && cost < best.cost) best = { cost, used: skipped + 1 };
  }
  return best;
}

/** At least what a line that starts so will cost. */
export function leastCost(start: string, got: readonly string[], cursor: number): number {
  const text = folded(start);
  const distances = got.slice(cursor, cursor + 3).flatMap((line) => {
    const whole = folded(line);
    return [-2, -1, 0, 1, 2].map((more) =>
      editDistance(text, whole.slice(0, Math.max(text.length + more, 0))),
    );
  });
  return costOfEdits(Math.min(...distances, text.length));
}

export function costOfExtra(lines: number): number {
  return lines > 0 ? EXTRA_LINES + TIE_BREAK * lines : 0;
}

function costOfPair(want: string, got: string, rules: Tolerances): number {
  if (textsMatch(want, got, rules)) return 0;
  return (
    costOfEdits(editDistance(folded(want), folded(got))) +
    (TIE_BREAK / 10) * editDistance(want, got)
  );
}

function costOfEdits(edits: number): number {
  return Math.min(CHARACTER * edits, OTHER_LINE) + TIE_BREAK * Math.min(edits, 40);
}

function folded(text: string): string {
  return withoutSpaces(text).toLowerCase();
}
