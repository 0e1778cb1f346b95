import { isMoveGood, isRoundWinner } from './rules';

// In this order, a move beats the two before it, round the circle.
const CIRCLE = [...'rkpls'];
const pairings = CIRCLE.flatMap((move, i) =>
  CIRCLE.map((other, j) => [move, other, [1, 2].includes((i - j + 5) % 5)]),
);

test.each(pairings)('%s against %s wins: %s', (move, other, wins) => {
  expect(isRoundWinner(move, other)).toBe(wins);
});

test('lizard and spock are legal only in the second game', () => {
  const legal = (game) => [...'rRpPsSlLkKx\u212a'].filter((letter) => isMoveGood(letter, game));
  expect(legal(1).join('')).toBe('rRpPsS');
  expect(legal(2).join('')).toBe('rRpPsSlLkK');
});
