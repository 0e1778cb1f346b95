import { askNumber, upTo } from '../ask';
import { money } from '../display';
import type { Game } from '../game';
import { carPriced, HIDDEN_DIGITS, priceTag } from '../price-tag';
import { NOTHING } from '../prizes';

export const luckySeven: Game = {
  title: 'Lucky Seven',
  explanation: [
    "You have $7. Guess the last four digits of the car's price, each 1 to 9,",
    'and pay $1 for each step that you are off. Keep $1 to buy the car.',
  ],
  *play(io) {
    const digits: number[] = [];
    let purse = 7;
    io.println(priceTag(digits));
    while (digits.length < HIDDEN_DIGITS) {
      const guess = yield* askNumber(io, `You have ${money(purse)}. Which digit`, upTo(9));
      const digit = 1 + io.random.draw(9);
      const cost = Math.abs(digit - guess);
      digits.push(digit);
      purse -= cost;
      io.println(priceTag(digits));
      io.println(`The digit is ${digit}, which costs you ${money(cost)}.`);
      if (purse < 1) {
        io.println('You are out of money.');
        return NOTHING;
      }
    }
    return carPriced(digits);
  },
};
