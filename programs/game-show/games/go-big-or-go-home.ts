import { askYesNo } from '../ask';
import { rollDie } from '../chance';
import { boxes, prizeText, money } from '../display';
import type { Game } from '../game';
import { cash, GO_BIG, NOTHING, type Prize } from '../prizes';

type Spot = Prize | 'Go Big' | 'Go Home';

export const goBigOrGoHome: Game = {
  title: 'Go Big or Go Home',
  explanation: [
    'Roll a die to move round the loop, row by row, and fill your pot.',
    'Go Home takes the pot. Land on Go Big again for the grand prize,',
    'but once you pass it, every spot that you have won is a Go Home.',
  ],
  *play(io) {
    const won = new Set<number>();
    let steps = 0;
    let pot = 0;
    for (;;) {
      io.println(loopPicture(steps, won));
      if (!(yield* askYesNo(io, `The pot is ${money(pot)}. Roll the die`))) return cash(pot);
      const roll = rollDie(io.random);
      steps += roll;
      const place = steps % GO_BIG.loop.length;
      const spot = spotAt(place, steps, won);
      io.println(
        `You roll a ${roll} and land on ${typeof spot === 'string' ? spot : prizeText(spot)}.`,
      );
      if (spot === 'Go Home') return NOTHING;
      if (spot === 'Go Big') {
        return {
          name: `the pot and ${GO_BIG.grandPrize.name}`,
          dollars: pot + GO_BIG.grandPrize.dollars,
        };
      }
      won.add(place);
      pot += spot.dollars;
    }
  },
};

function spotAt(place: number, steps: number, won: ReadonlySet<number>): Spot {
  return steps > GO_BIG.loop.length && won.has(place) ? 'Go Home' : (GO_BIG.loop[place] as Spot);
}

function loopPicture(steps: number, won: ReadonlySet<number>): string {
  const labels = GO_BIG.loop.map((_, place) => {
    if (place === steps % GO_BIG.loop.length) return steps === 0 ? '>Go Big<' : '>YOU<';
    const spot = spotAt(place, steps, won);
    if (typeof spot === 'string') return spot;
    return won.has(place) ? 'won' : (spot.name?.split(' ').at(-1) ?? money(spot.dollars));
  });
  return boxes(labels, 8, 8);
}
