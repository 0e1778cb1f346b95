import type { Dialogue, Io, Program } from '../../core/runtime';
import { CHOICE_ANSWERS, MOVE_ANSWERS, NAME_ANSWERS } from './answers';
import { DEFAULT_MOVE, isMoveGood, isRoundWinner, ROUNDS, type GameType, type Move } from './rules';
import * as text from './strings';

type Player = 1 | 2;
type Names = Record<Player, string>;

const QUIT = 3;

export const program: Program = {
  name: 'rpsls',
  summary: 'Rock, paper, scissors, with or without lizard and spock, for two players.',
  flags: { banner: { description: 'whose banners to print', choices: ['handout', 'starter'] } },
  *run(io) {
    const style = io.flags.banner ?? io.either('handout', 'starter');
    const banner = style === 'starter' ? text.BANNERS.starter : text.BANNERS.handout;
    io.print(banner.opening);
    const names = { 1: yield* getName(io, 1), 2: yield* getName(io, 2) };
    for (;;) {
      const choice = yield* getMenuChoice(io);
      if (choice === QUIT) break;
      const winner = yield* doGame(io, names, choice);
      announceWinner(io, winner && names[winner], choice);
    }
    io.print(banner.closing);
  },
};

function* getName(io: Io, player: Player): Dialogue<string> {
  const name = yield* io.askLine(text.namePrompt(player), NAME_ANSWERS);
  if (name === '') io.println(text.ILLEGAL_NAME);
  io.println();
  return name || text.DEFAULT_NAMES[player];
}

function* getMenuChoice(io: Io): Dialogue<GameType | typeof QUIT> {
  for (;;) {
    const choice = yield* io.askInteger(text.MENU, CHOICE_ANSWERS);
    io.println();
    if (choice === 1 || choice === 2 || choice === QUIT) return choice;
    io.println(text.INVALID_CHOICE);
  }
}

function* getMove(io: Io, name: string, gameType: GameType): Dialogue<Move> {
  const letter = yield* io.askChar(text.movePrompt(name), MOVE_ANSWERS);
  const good = isMoveGood(letter, gameType);
  if (!good) io.println(text.ILLEGAL_MOVE);
  io.println();
  return good ? (letter.toLowerCase() as Move) : DEFAULT_MOVE;
}

/** Returns the winner by number, since two players may share a name. */
function* doRound(io: Io, names: Names, gameType: GameType): Dialogue<Player | undefined> {
  const first = yield* getMove(io, names[1], gameType);
  const second = yield* getMove(io, names[2], gameType);
  if (isRoundWinner(first, second)) return 1;
  if (isRoundWinner(second, first)) return 2;
  return undefined;
}

function* doGame(io: Io, names: Names, gameType: GameType): Dialogue<Player | undefined> {
  const wins = { 1: 0, 2: 0 };
  for (let round = 1; round <= ROUNDS; round++) {
    const winner = yield* doRound(io, names, gameType);
    io.println(winner ? text.roundWon(names[winner]) : text.ROUND_DRAWN);
    if (winner) wins[winner]++;
  }
  if (wins[1] === wins[2]) return undefined;
  return wins[1] > wins[2] ? 1 : 2;
}

function announceWinner(io: Io, name: string | undefined, gameType: GameType): void {
  io.println(name === undefined ? text.NO_WINNER : text.gameWon(name, gameType));
}
