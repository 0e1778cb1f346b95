/** The only whole number that fits the handout's examples. */
const K = 25;

export interface Match {
  won: boolean;
  opponent: number;
}

export interface Tournament {
  competitor: number;
  matches: Match[];
}

export interface Prediction {
  elo: number;
  gain: number;
  loss: number;
}

export function newElo(elo: number, opponent: number, won: boolean): number {
  const own = 10 ** (elo / 400);
  const expected = own / (own + 10 ** (opponent / 400));
  return Math.trunc(elo + K * (Number(won) - expected));
}

/** The competitor's final rating, then each opponent's. Every match truncates. */
export function playTournament({ competitor, matches }: Tournament): number[] {
  let elo = competitor;
  const opponents = matches.map(({ won, opponent }) => {
    const before = elo;
    elo = newElo(before, opponent, won);
    return newElo(opponent, before, !won);
  });
  return [elo, ...opponents];
}

/** For the lowest and the highest of two or more ratings: the most to win and to lose. */
export function predictField(field: readonly number[]): Prediction[] {
  const sorted = Int32Array.from(field).sort();
  const rating = (place: number): number => sorted.at(place) as number;
  return [predict(rating(0), rating(1), rating(-1)), predict(rating(-1), rating(0), rating(-2))];
}

function predict(elo: number, lowestOther: number, highestOther: number): Prediction {
  return {
    elo,
    gain: newElo(elo, highestOther, true) - elo,
    loss: elo - newElo(elo, lowestOther, false),
  };
}
