import type { GameType } from './rules';

const RULE = '-'.repeat(40);
const centred = (indent: number, line: string): string => (' '.repeat(indent) + line).padEnd(40);

/** The handout's page shows the banners unpadded; the starter code pads them. */
export const BANNERS = {
  handout: {
    opening: `${RULE}\n            EECS 183\n        Rock-Paper-Scissors\n${RULE}\n\n`,
    closing: `\n${RULE}\n        Thanks for playing\n        Rock-Paper-Scissors!\n${RULE}\n`,
  },
  starter: {
    opening: `${RULE}\n${centred(15, 'EECS 183')}\n${centred(10, 'Rock-Paper-Scissors')}\n${RULE}\n\n`,
    closing: `\n${RULE}\n${centred(11, 'Thanks for playing')}\n${centred(10, 'Rock-Paper-Scissors!')}\n${RULE}\n\n`,
  },
};

export const MENU = `

Menu Options
------------
1) Play rock, paper, scissors
2) Play rock, paper, scissors, lizard, spock
3) Quit

Choice --> `;

export const DEFAULT_NAMES = { 1: 'Rocky', 2: 'Creed' };
export const ILLEGAL_NAME = '\nERROR: Illegal name given, using default\n';
export const ILLEGAL_MOVE = '\nERROR: Illegal move given, using default';
export const INVALID_CHOICE = 'Invalid menu choice';
export const ROUND_DRAWN = 'This round is a draw!\n';
export const NO_WINNER = 'No winner!';

const TITLES: Record<GameType, string> = {
  1: 'Rock-Paper-Scissors',
  2: 'Rock-Paper-Scissors-Lizard-Spock',
};

export const namePrompt = (player: number): string => `Player ${player}, enter your name: `;

export const movePrompt = (name: string): string => `${name}, enter your move: `;

export const roundWon = (name: string): string => `${name} wins the round!\n`;

export const gameWon = (name: string, gameType: GameType): string =>
  `Congratulations ${name}!\nYou won EECS 183 ${TITLES[gameType]}!`;
