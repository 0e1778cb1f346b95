import type { Dialogue, Io } from '../../../core/runtime';
import { askNumber, askYesNo, upTo } from '../ask';
import { takeOne } from '../chance';
import { boxes, money } from '../display';
import type { Game } from '../game';
import { guessPrices } from '../pricing';
import { cash, NOTHING, PUNCH_SLIPS, type Prize } from '../prizes';

export const punchABunch: Game = {
  title: 'Punch-a-Bunch',
  explanation: [
    'Four prices can each earn a punch at a board of 50 holes. Each hole',
    'hides a slip of $100 to $25,000. Keep a slip, or give it up for the next.',
  ],
  *play(io) {
    return yield* playPunches(io, yield* guessPrices(io, 4, 'punch'));
  },
};

export function* playPunches(io: Io, punches: number): Dialogue<Prize> {
  const slips = PUNCH_SLIPS.flatMap(([dollars, copies]) => Array<number>(copies).fill(dollars));
  const holes = slips.length;
  const punched: number[] = [];
  for (let punch = 1; punch <= punches; punch++) {
    io.println(
      boxes(
        upTo(holes).map((hole) => (punched.includes(hole) ? '##' : hole)),
        4,
        10,
      ),
    );
    punched.push(
      yield* askNumber(io, `Punch ${punch} of ${punches}. Which hole`, upTo(holes, punched)),
    );
    const slip = takeOne(io.random, slips);
    io.println(`The slip says ${money(slip)}.`);
    if (punch === punches || (yield* askYesNo(io, 'Keep it'))) return cash(slip);
  }
  return NOTHING;
}
