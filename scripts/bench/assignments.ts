import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { BuildTools } from '../../core/languages/build-tools';
import { findPython } from '../../core/languages/python/find-python';
import type { Files } from '../../core/support/files';
import type { Program } from '../../core/runtime';
import { program as chessElo } from '../../programs/chess-elo/program';
import { program as rpsls } from '../../programs/rpsls/program';

export interface Exercise {
  program: Program;
  /** An example solution, and what it takes to make it correct. */
  file: string;
  mend?: [string, string];
  /** A word of its output, which every fifth submission gets wrong. */
  word: string;
  /** What stands there instead. By default, the word in capitals. */
  slip?: string;
  /** For the loop: shell commands in a submission's folder. */
  build: string;
  run: string;
}

export const JAVA: Exercise = {
  program: chessElo,
  file: 'examples/solutions/ChessElo.java',
  word: 'Predicts',
  build: 'javac ChessElo.java',
  run: 'java ChessElo',
};
export const PYTHON: Exercise = {
  ...JAVA,
  file: 'examples/solutions/faulty_chess_elo.py',
  mend: ['round(', 'int('],
  build: 'true',
  // The system's own, as in the sandbox: a version manager's shim would slow the loop unfairly.
  run: `${findPython(new BuildTools()).path} faulty_chess_elo.py`,
};
export const CPP: Exercise = {
  program: rpsls,
  file: 'examples/solutions/rpsls.cpp',
  word: 'No winner',
  build: 'g++ rpsls.cpp',
  run: './a.out',
};

export const C: Exercise = {
  ...JAVA,
  file: 'examples/solutions/chess_elo.c',
  build: 'gcc chess_elo.c -lm',
  run: './a.out',
};

export const isFaulty = (student: number): boolean => student % 5 === 4;

export function sourceOf({ file, mend = ['', ''] }: Exercise): string {
  return readFileSync(file, 'utf8').replace(...mend);
}

export function classOf(assignment: Exercise, size: number): Files {
  const { file, word, slip = word.toUpperCase() } = assignment;
  const comment = file.endsWith('.py') ? '#' : '//';
  const correct = sourceOf(assignment);
  return Array.from({ length: size }, (_, student) => [
    `${student}/${basename(file)}`,
    // No two files are equal, so nothing could be gained by a cache.
    (isFaulty(student) ? correct.replaceAll(word, slip) : correct) +
      `${comment} Example ${student}\n`,
  ]);
}
