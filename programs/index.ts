import type { Program } from '../core/runtime';
import { program as chessElo } from './chess-elo/program';
import { program as gameShow } from './game-show/program';
import { program as rockPaperScissors } from './rock-paper-scissors/program';
import { program as rpsls } from './rpsls/program';

/** Each lives in `programs/NAME/`, is built to `dist/NAME.js`, and has goldens in `transcripts/NAME/`. */
export const programs: readonly Program[] = [rockPaperScissors, rpsls, gameShow, chessElo];
