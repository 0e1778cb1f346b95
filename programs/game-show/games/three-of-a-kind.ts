import { pick } from '../../../core/runtime';
import { askNumber, askYesNo, upTo } from '../ask';
import { boxes, prizeText } from '../display';
import type { Game } from '../game';
import { CAR, NOTHING, THREE_OF_A_KIND_OFFER } from '../prizes';
import { lastCards, RANKS } from '../rules/cards';

export const threeOfAKind: Game = {
  title: 'Three of a Kind',
  explanation: [
    'Three aces and three queens lie face down. Pick three cards.',
    'I show you a pair among them. Take a sure prize, or turn',
    'your last card: three of a kind wins a car.',
  ],
  *play(io) {
    const faces = new Map<number, string>();
    const show = (): void =>
      io.println(
        boxes(
          upTo(6).map((card) => faces.get(card) ?? card),
          7,
        ),
      );
    show();
    const hand: number[] = [];
    for (const ordinal of ['first', 'second', 'third']) {
      hand.push(yield* askNumber(io, `Which card ${ordinal}`, upTo(6, hand)));
    }

    const pair = pick(io.random, RANKS);
    const last = pick(io.random, hand);
    for (const card of hand) faces.set(card, card === last ? '?' : pair);
    show();
    if (yield* askYesNo(io, `Two ${pair}s! Take ${prizeText(THREE_OF_A_KIND_OFFER)} and stop`)) {
      return THREE_OF_A_KIND_OFFER;
    }
    const third = pick(io.random, lastCards(pair));
    faces.set(last, third);
    show();
    return third === pair ? CAR : NOTHING;
  },
};
