import type { Dialogue, Io, Random } from '../../../core/runtime';
import { askYesNo } from '../ask';
import { boxes } from '../display';
import type { Game } from '../game';
import { NOTHING, SHOWCASE } from '../prizes';

const DOLLAR = 100;
const SEATS = [0, 1, 2];
/** The score of a player who went over a dollar. */
const OVER = 0;

export const showcaseShowdown: Game = {
  title: 'Showcase Showdown',
  explanation: [
    'The wheel shows 5 to 100 cents. You and two computer players each spin',
    'once or twice. Nearest to a dollar without going over wins; ties spin off.',
  ],
  *play(io) {
    const you = io.random.draw(SEATS.length);
    const nameOf = (seat: number): string => (seat === you ? 'You' : `Player ${seat + 1}`);
    const scores: number[] = [];
    io.println(`You spin ${['first', 'second', 'last'][you]}.`);
    for (const seat of SEATS) scores.push(yield* playTurn(io, nameOf(seat), seat === you, scores));
    io.println(
      boxes(
        [...SEATS.map(nameOf), ...scores.map((score) => (score === OVER ? 'over' : score))],
        10,
        SEATS.length,
      ),
    );

    let leaders = best(SEATS, scores);
    while (leaders.length > 1) {
      io.println('A tie! Spin-off:');
      leaders = best(
        leaders,
        leaders.map((seat) => announceSpin(io, nameOf(seat))),
      );
    }
    const winner = leaders[0] as number;
    if (winner === you) return SHOWCASE;
    io.println(`${nameOf(winner)} wins the Showcase.`);
    return NOTHING;
  },
};

/** Returns the score. `earlier` holds the scores of those who have spun. */
export function* playTurn(
  io: Io,
  name: string,
  isYou: boolean,
  earlier: readonly number[],
): Dialogue<number> {
  const first = announceSpin(io, name);
  const hasWon = earlier.length === 2 && earlier.every((score) => score === OVER);
  if (first === DOLLAR || hasWon) return first;
  const again = isYou ? yield* askYesNo(io, 'Spin again') : shouldSpinAgain(first, earlier);
  if (!again) return first;
  const total = first + announceSpin(io, name);
  io.println(`That makes ${total} cents${total > DOLLAR ? ': over a dollar!' : '.'}`);
  return total > DOLLAR ? OVER : total;
}

/** Best play, which the computer players follow. */
function shouldSpinAgain(first: number, earlier: readonly number[]): boolean {
  if (earlier.some((score) => score > first)) return true;
  const ties = earlier.filter((score) => score === first).length;
  const rivals = ties + SEATS.length - 1 - earlier.length;
  return first <= ([0, 50, 65][rivals] as number);
}

function announceSpin(io: Io, name: string): number {
  const cents = spin(io.random);
  io.println(`${name}: ${cents} cents.`);
  return cents;
}

function spin(random: Random): number {
  return 5 * (1 + random.draw(20));
}

/** The seats with the highest of `scores`, which are in the same order. */
function best(seats: readonly number[], scores: readonly number[]): number[] {
  return seats.filter((_, index) => scores[index] === Math.max(...scores));
}
