// What the handout allows at each prompt. `goldenrun fuzz` types these.
/* istanbul ignore file -- These invent input. A golden has its own, so none calls them. */

import type { Answers } from '../../core/runtime';

export const DUELS_ANSWERS: Answers = {
  valid: [(choose) => String(2 * choose.integer(0, 10) + 1)],
  invalid: [(choose) => String(2 * choose.integer(1, 50)), '0', '-1', '-2', '-7'],
};

export const WEAPON_ANSWERS: Answers = {
  valid: ['R', 'P', 'S', 'r', 'p', 's'],
  invalid: ['X', 'q', '1', 'y', 'RP', 'rock', 'Scissors'],
};

// Going on is rarer than stopping, so a dialogue never nears 32 games, where a percentage could
// end in an exact half: the handout does not say how that is rounded.
export const AGAIN_ANSWERS: Answers = {
  valid: ['n', 'y', 'Y', 'N'],
  invalid: ['x', 'yes', 'no'],
};
