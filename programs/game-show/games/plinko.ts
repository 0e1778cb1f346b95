import type { Random } from '../../../core/runtime';
import { askNumber, upTo } from '../ask';
import { centre, money } from '../display';
import type { Game } from '../game';
import { guessPrices } from '../pricing';
import { cash, PLINKO_SLOTS } from '../prizes';

const ROWS = 12;
/** Places across the board count half-slots, from 0 above the first slot. */
const LAST_PLACE = 2 * (PLINKO_SLOTS.length - 1);
const HALF_SLOT = 4;

export const plinko: Game = {
  title: 'Plinko',
  explanation: [
    'One chip is free, and four prices can earn more. Drop each chip',
    'from one of nine slots. It bounces down the pegs to a sum of money.',
  ],
  *play(io) {
    const chips = 1 + (yield* guessPrices(io, 4, 'chip'));
    let total = 0;
    io.println(boardPicture([]));
    for (let chip = 1; chip <= chips; chip++) {
      const slot = yield* askNumber(
        io,
        `Chip ${chip} of ${chips}. Which slot`,
        upTo(PLINKO_SLOTS.length),
      );
      const { path, dollars } = dropChip(io.random, slot);
      total += dollars;
      io.println(boardPicture(path));
      io.println(`The chip lands on ${money(dollars)}.`);
    }
    return cash(total);
  },
};

/** The chip's place at the top and after each row, and what it wins. */
export function dropChip(random: Random, slot: number): { path: number[]; dollars: number } {
  let place = 2 * (slot - 1);
  const path = [place];
  for (let row = 0; row < ROWS; row++) {
    if (place === 0) place++;
    else if (place === LAST_PLACE) place--;
    else place += random.draw(2) === 0 ? -1 : 1;
    path.push(place);
  }
  return { path, dollars: PLINKO_SLOTS[place / 2] as number };
}

function boardPicture(path: readonly number[]): string {
  const slots = (labels: readonly string[]): string =>
    `|${labels.map((label) => centre(label, 2 * HALF_SLOT - 1)).join('|')}|`;
  const rows = Array.from({ length: ROWS + 1 }, (_, row) => {
    const cells = Array.from({ length: LAST_PLACE + 1 }, (_, place) => {
      if (path[row] === place) return 'O';
      return (place + row) % 2 === 1 ? '.' : ' ';
    });
    const gap = ' '.repeat(HALF_SLOT - 1);
    return `|${gap}${cells.join(gap)}${gap}|`;
  });
  return [
    slots(upTo(PLINKO_SLOTS.length).map(String)),
    ...rows,
    slots(PLINKO_SLOTS.map(money)),
  ].join('\n');
}
