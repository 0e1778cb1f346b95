import type { Dialogue, Io } from '../../../core/runtime';
import { askWord } from '../ask';
import { drawOther, rollDie } from '../chance';
import type { Game } from '../game';
import { carPriced, HIDDEN_DIGITS, priceTag } from '../price-tag';
import { NOTHING } from '../prizes';

export const diceGame: Game = {
  title: 'Dice Game',
  explanation: [
    "The last four digits of the car's price are each 1 to 6. You roll a die",
    'for each. Unless it matches, call whether the digit is higher or lower.',
  ],
  *play(io) {
    const digits: number[] = [];
    io.println(priceTag(digits));
    while (digits.length < HIDDEN_DIGITS) {
      const { digit, isRight } = yield* playDigit(io);
      digits.push(digit);
      io.println(priceTag(digits));
      if (!isRight) return NOTHING;
    }
    return carPriced(digits);
  },
};

export function* playDigit(io: Io): Dialogue<{ digit: number; isRight: boolean }> {
  const roll = rollDie(io.random);
  if (rollDie(io.random) === roll) {
    io.println(`You roll a ${roll}. It matches!`);
    return { digit: roll, isRight: true };
  }
  const call = yield* askWord(io, `You roll a ${roll}. Higher or lower`, ['higher', 'lower']);
  const digit = drawOther(io.random, 1, 6, roll);
  const isRight = call === (digit > roll ? 'higher' : 'lower');
  io.println(`The digit is ${digit}. ${isRight ? 'Good call!' : 'Bad luck.'}`);
  return { digit, isRight };
}
