import { pick, type Dialogue, type Io, type Random } from '../../../core/runtime';
import { askYesNo } from '../ask';
import { boxes, money } from '../display';
import type { Game } from '../game';
import { guessPrices } from '../pricing';
import { CAR, cash, LET_EM_ROLL_SUMS, type Prize } from '../prizes';

type Face = number | 'CAR';

const FACES: readonly Face[] = ['CAR', 'CAR', 'CAR', ...LET_EM_ROLL_SUMS];

export const letEmRoll: Game = {
  title: "Let 'em Roll",
  explanation: [
    'Each of five dice shows three cars, $500, $1,000 and $1,500.',
    'One roll is free, and two prices can earn more. After a roll,',
    'take the cash, or keep the cars and roll the rest. Five cars win one.',
  ],
  *play(io) {
    return yield* playRolls(io, 1 + (yield* guessPrices(io, 2, 'roll')));
  },
};

export function* playRolls(io: Io, rolls: number): Dialogue<Prize> {
  let dice = Array<Face>(5).fill(0);
  for (let roll = 1; ; roll++) {
    dice = rollAllButCars(io.random, dice);
    io.println(`Roll ${roll} of ${rolls}:`);
    io.println(
      boxes(
        dice.map((face) => (face === 'CAR' ? face : money(face))),
        8,
      ),
    );
    const sum = dice.filter((face) => face !== 'CAR').reduce((total, face) => total + face, 0);
    if (sum === 0) return CAR;
    if (roll === rolls || !(yield* askYesNo(io, `Give up ${money(sum)} and roll again`)))
      return cash(sum);
  }
}

function rollAllButCars(random: Random, dice: readonly Face[]): Face[] {
  return dice.map((face) => (face === 'CAR' ? face : pick(random, FACES)));
}
