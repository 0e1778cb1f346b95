import { askNumber, upTo } from '../ask';
import { takeOne } from '../chance';
import { boxes, money } from '../display';
import type { Game } from '../game';
import { CAR, cash, NOTHING, TILE_SUMS } from '../prizes';

const ZONK = 0;

export const tenTiles: Game = {
  title: 'Ten Tiles',
  explanation: [
    'Eight tiles hold $100 to $800, and two are Zonks. Turn them one by one.',
    'Stop when you like, for a Zonk takes the pot. All eight win a car too.',
  ],
  *play(io) {
    const hidden = [...TILE_SUMS, ZONK, ZONK];
    const turned = new Map<number, string>();
    const show = (): void =>
      io.println(
        boxes(
          upTo(10).map((tile) => turned.get(tile) ?? tile),
          6,
          5,
        ),
      );
    let pot = 0;
    show();
    while (turned.size < TILE_SUMS.length) {
      const tile = yield* askNumber(io, 'Which tile', upTo(10, [...turned.keys()]), 'stop');
      if (tile === 'stop') return cash(pot);
      const found = takeOne(io.random, hidden);
      turned.set(tile, found === ZONK ? 'ZONK' : money(found));
      show();
      if (found === ZONK) {
        io.println('Zonk! The pot is gone.');
        return NOTHING;
      }
      pot += found;
      io.println(`The pot is ${money(pot)}.`);
    }
    return { name: `the pot and ${CAR.name}`, dollars: pot + CAR.dollars };
  },
};
