import type { Game } from '../game';
import { bigDeal } from './big-deal';
import { diceGame } from './dice-game';
import { goBigOrGoHome } from './go-big-or-go-home';
import { letEmRoll } from './let-em-roll';
import { luckySeven } from './lucky-seven';
import { plinko } from './plinko';
import { punchABunch } from './punch-a-bunch';
import { raceToTheFinish } from './race-to-the-finish';
import { showcaseShowdown } from './showcase-showdown';
import { tenTiles } from './ten-tiles';
import { threeDoors } from './three-doors';
import { threeOfAKind } from './three-of-a-kind';

/** A game's place here is its number in the menu and for `--game`. */
export const GAMES: readonly Game[] = [
  threeDoors,
  tenTiles,
  goBigOrGoHome,
  threeOfAKind,
  raceToTheFinish,
  bigDeal,
  letEmRoll,
  plinko,
  diceGame,
  luckySeven,
  punchABunch,
  showcaseShowdown,
];
