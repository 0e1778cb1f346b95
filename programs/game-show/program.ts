import type { Dialogue, Io, Program } from '../../core/runtime';
import { askNumber, upTo } from './ask';
import { prizeText, money } from './display';
import type { Game, Winnings } from './game';
import { GAMES } from './games';

interface Played {
  game: Game;
  outcome: Winnings;
}

export const program: Program = {
  name: 'game-show',
  summary: "Mini-games from Let's Make a Deal and The Price Is Right.",
  random: true,
  flags: { game: { description: 'play one game alone', choices: upTo(GAMES.length).map(String) } },
  *run(io) {
    if (io.flags.game) yield* playGame(io, Number(io.flags.game), 0);
    else yield* playShow(io);
  },
};

function* playShow(io: Io): Dialogue<void> {
  io.println('Welcome to the Game Show!');
  const history: Played[] = [];
  let winnings = 0;
  for (;;) {
    showMenu(io, winnings);
    const choice = yield* askNumber(io, 'Which game', upTo(GAMES.length), 'quit');
    io.println();
    if (choice === 'quit') return showSummary(io, history, winnings);
    const played = yield* playGame(io, choice, winnings);
    history.push(played);
    winnings += played.outcome.dollars - (played.outcome.stake ?? 0);
  }
}

function* playGame(io: Io, number: number, winnings: number): Dialogue<Played> {
  const game = GAMES[number - 1] as Game;
  io.println([`=== ${game.title} ===`, ...game.explanation].join('\n'));
  const outcome = yield* game.play(io, winnings);
  io.println(
    outcome.dollars > 0 ? `You win ${prizeText(outcome)}!` : 'You win nothing in this game.',
  );
  return { game, outcome };
}

function showMenu(io: Io, winnings: number): void {
  const entries = GAMES.map(({ title }, index) => `${String(index + 1).padStart(3)}. ${title}`);
  const rows = Math.ceil(entries.length / 2);
  io.println();
  for (let row = 0; row < rows; row++) {
    const columns = entries.filter((_, index) => index % rows === row);
    io.println(
      columns
        .map((entry) => entry.padEnd(28))
        .join('')
        .trimEnd(),
    );
  }
  io.println(`Your winnings: ${money(winnings)}`);
}

function showSummary(io: Io, history: readonly Played[], winnings: number): void {
  io.println('=== Summary ===');
  for (const { game, outcome } of history) {
    const stake = outcome.stake ? `, in place of ${money(outcome.stake)}` : '';
    io.println(`${game.title.padEnd(20)}${prizeText(outcome)}${stake}`);
  }
  io.println(`Games played: ${history.length}`);
  io.println(`You take home ${money(winnings)}. Thanks for playing!`);
}
