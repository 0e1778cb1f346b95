/** 1 is rock, paper, scissors; 2 adds lizard and spock. */
export type GameType = 1 | 2;
export type Move = 'r' | 'p' | 's' | 'l' | 'k';

export const ROUNDS = 3;
export const DEFAULT_MOVE: Move = 'r';

const LEGAL_LETTERS: Record<GameType, string> = { 1: 'rpsRPS', 2: 'rpslkRPSLK' };

const BEATS: Record<Move, readonly Move[]> = {
  r: ['s', 'l'],
  p: ['r', 'k'],
  s: ['p', 'l'],
  l: ['p', 'k'],
  k: ['s', 'r'],
};

export function isMoveGood(letter: string, gameType: GameType): boolean {
  return letter.length === 1 && LEGAL_LETTERS[gameType].includes(letter);
}

export function isRoundWinner(move: Move, opponentMove: Move): boolean {
  return BEATS[move].includes(opponentMove);
}
