import type { RoundResult, Weapon } from './rules';

/** `gap` is the space between two sentences. */
export const introduction = (gap: string): string => `This program plays duels of RockPaperScissors
against the computer.${gap}You'll type in your guess
of (R)ock, (P)aper, or (S)cissors and try to
beat the computer as many times as you can.
`;
export const DUELS_PROMPT = 'Best out of how many duels (must be odd)? ';
export const invalidDuels = (gap: string): string =>
  `Invalid number of duels.${gap}Type a positive odd number!`;
export const WEAPON_PROMPT = 'Choose your weapon? ';
export const AGAIN_PROMPT = 'Do you want to play again? ';

export const OUTCOMES: Record<RoundResult, string> = {
  win: 'You win!',
  loss: 'You lose!',
  tie: 'Tie!',
};

/* istanbul ignore next -- Only another's solution prints it, so no golden of ours can. */
export const duelsEntered = (duels: number): string => `Number of duels entered: ${duels}`;
export const duelHeading = (duel: number): string => `Duel ${duel}:`;

export const computerChose = (weapon: Weapon): string => `I chose the weapon: ${weapon}`;

export const results = (duels: number, wins: number, losses: number, percent: string): string =>
  `Overall results:
total duels = ${duels}
wins = ${wins}
losses = ${losses}
ties = ${duels - wins - losses}
win % = ${percent}`;
