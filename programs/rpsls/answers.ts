// What the handout allows at each prompt. `goldenrun fuzz` types these.
// An empty name and a bad menu choice are absent: the blank lines around their errors are ours.
/* istanbul ignore file -- These invent input. A golden has its own, so none calls them. */

import type { Answers } from '../../core/runtime';

export const NAME_ANSWERS: Answers = {
  valid: ['A', 'B', 'Rana Makki', 'Rocky', 'Creed', '7', "Mary-Jane O'Neil the Third of Ann Arbor"],
};

export const CHOICE_ANSWERS: Answers = { valid: ['3', '1', '2'] };

export const MOVE_ANSWERS: Answers = {
  valid: [(choose) => choose.anyCase(choose.oneOf(['r', 'p', 's', 'l', 'k']))],
  invalid: ['x', 'O', 'q', '1', '?'],
};
