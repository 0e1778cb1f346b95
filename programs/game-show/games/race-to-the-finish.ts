import { pick, type Random } from '../../../core/runtime';
import { askYesNo } from '../ask';
import { prizeText } from '../display';
import type { Game } from '../game';
import { RACE } from '../prizes';

const NEEDED = { hearts: 5, spades: 4, diamonds: 3, clubs: 3 };
const SUITS = Object.keys(NEEDED) as Suit[];

type Suit = keyof typeof NEEDED;
type Drawn = Record<Suit, number>;

export const raceToTheFinish: Game = {
  title: 'Race to the Finish',
  explanation: [
    'I draw from a full deck, and each card moves its suit along its track.',
    'The first suit home decides your prize. Whenever a suit',
    'comes one card from home, I offer you a sure sum.',
  ],
  *play(io) {
    const drawn: Drawn = { hearts: 0, spades: 0, diamonds: 0, clubs: 0 };
    io.println(tracks(drawn));
    for (;;) {
      const suit = drawSuit(io.random, drawn);
      drawn[suit]++;
      io.println(`I draw a ${suit.slice(0, -1)}.`);
      if (cardsToGo(drawn, suit) > 1) continue;
      io.println(tracks(drawn));
      if (cardsToGo(drawn, suit) === 0) return RACE[suit];
      if (yield* askYesNo(io, `Take ${prizeText(RACE.offer)} and stop`)) return RACE.offer;
    }
  },
};

/** The suit of one of the cards still in the deck. */
export function drawSuit(random: Random, drawn: Drawn): Suit {
  return pick(
    random,
    SUITS.flatMap((suit) => Array<Suit>(13 - drawn[suit]).fill(suit)),
  );
}

export function cardsToGo(drawn: Drawn, suit: Suit): number {
  return NEEDED[suit] - drawn[suit];
}

function tracks(drawn: Drawn): string {
  return SUITS.map((suit) => {
    const track = `[${'#'.repeat(drawn[suit]).padEnd(NEEDED[suit], '.')}]`;
    return `  ${suit.padEnd(9)}${track.padEnd(8)}${RACE[suit].dollars > 0 ? prizeText(RACE[suit]) : 'Zonk'}`;
  }).join('\n');
}
