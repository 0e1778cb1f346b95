// What the handout allows at each prompt. `goldenrun fuzz` types these.
/* istanbul ignore file -- These invent input. A golden has its own, so none calls them. */

import type { Answers, Choose } from '../../core/runtime';

// A match costs at most 25 points, and the handout says nothing of ratings below zero.
const rating = (choose: Choose, matches = 1): number => choose.integer(25 * matches + 1, 3400);

function tournament(choose: Choose, mostMatches: number): string {
  const results = choose.list(
    1,
    mostMatches,
    () => `-${choose.oneOf(['W', 'L'])}${rating(choose)}`,
  );
  return rating(choose, results.length) + results.join('');
}

export const MENU_ANSWERS: Answers = {
  valid: ['4', '1', '2', '3'],
  invalid: ['0', '5', '-1', '12', '44', 'x', 'exit'],
};

export const MATCH_ANSWERS: Answers = { valid: [(choose) => tournament(choose, 1)] };

export const TOURNAMENT_ANSWERS: Answers = { valid: [(choose) => tournament(choose, 30)] };

export const FIELD_ANSWERS: Answers = {
  valid: [(choose) => choose.list(2, 30, () => rating(choose)).join('-')],
};

export const CONFIRMATION_ANSWERS: Answers = {
  valid: [(choose) => choose.anyCase(choose.oneOf(['y', 'yes', 'n', 'no']))],
  invalid: ['x', 'ye', 'yess', 'nope', '4'],
};
