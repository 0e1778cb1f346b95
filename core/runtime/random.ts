import seedrandom from 'seedrandom';

export interface Random {
  /** One of `outcomes` equally likely whole numbers, from 0. */
  draw(outcomes: number): number;
}

/** The stream of a seed is public behaviour: goldens depend on it. */
export function seededRandom(seed: string): Random {
  // Without the terminator, the seeds 1, 11 and 111 give one stream.
  const next = seedrandom(`${seed}\0`);
  return { draw: (outcomes) => Math.floor(next() * outcomes) };
}

/** Math.random is seeded by the system, and loading node:crypto would slow every start. */
export function freshSeed(): string {
  return Math.random().toString(36).slice(2);
}

/** One of `items`, by one draw. */
export function pick<T>(random: Random, items: readonly T[]): T {
  return items[random.draw(items.length)] as T;
}
