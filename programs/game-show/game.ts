import type { Dialogue, Io } from '../../core/runtime';
import type { Prize } from './prizes';

export interface Game {
  title: string;
  /** Two or three lines. */
  explanation: readonly string[];
  play(io: Io, winnings: number): Dialogue<Winnings>;
}

export interface Winnings extends Prize {
  /** What the player gave up of their winnings to play. */
  stake?: number;
}
