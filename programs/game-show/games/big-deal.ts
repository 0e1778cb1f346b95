import { askNumber, askYesNo, upTo } from '../ask';
import { takeOne } from '../chance';
import { boxes, money } from '../display';
import type { Game } from '../game';
import { BIG_DEAL, NOTHING, type Prize } from '../prizes';

export const bigDeal: Game = {
  title: 'Big Deal',
  explanation: [
    'Three doors hide a big, a middle and a small prize.',
    'One of them is yours, if you give up all your winnings so far.',
  ],
  *play(io, winnings) {
    io.println(boxes(upTo(3), 9));
    if (!(yield* askYesNo(io, `Give up your ${money(winnings)} for a door`))) return NOTHING;
    const door = yield* askNumber(io, 'Which door', upTo(3));
    const hidden = [...BIG_DEAL];
    const behind = upTo(3).map(() => takeOne(io.random, hidden));
    io.println(
      boxes(
        behind.map(({ dollars }) => money(dollars)),
        9,
      ),
    );
    return { ...(behind[door - 1] as Prize), stake: winnings };
  },
};
