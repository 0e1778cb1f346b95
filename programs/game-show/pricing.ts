import type { Dialogue, Io } from '../../core/runtime';
import { askWord } from './ask';
import { drawOther, takeOne } from './chance';
import { money } from './display';
import { GOODS } from './prizes';

/** Asks about the prices of `rounds` goods, and returns how many calls were right. */
export function* guessPrices(io: Io, rounds: number, reward: string): Dialogue<number> {
  const goods = [...GOODS];
  let earned = 0;
  for (let round = 0; round < rounds; round++) {
    const { name, lowest, highest } = takeOne(io.random, goods);
    const tag = lowest + 1 + io.random.draw(highest - lowest - 1);
    io.println(`${name} costs ${money(lowest)} to ${money(highest)}, but not ${money(tag)}.`);
    const call = yield* askWord(io, 'Higher or lower', ['higher', 'lower']);
    const price = drawOther(io.random, lowest, highest, tag);
    const isRight = call === (price > tag ? 'higher' : 'lower');
    io.println(
      `It costs ${money(price)}. ${isRight ? `You earn a ${reward}!` : `No ${reward} this time.`}`,
    );
    if (isRight) earned++;
  }
  return earned;
}
