import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { inventor } from '../../core/check/fuzz/invent';
import { referenceOf } from '../../core/check/open-dialogue';
import { Branch, replay } from '../../core/judge/branch';
import type { Files } from '../../core/run/scratch';
import type { Program } from '../../core/runtime';
import { seededRandom } from '../../core/runtime/random';
import { formatTranscript } from '../../core/transcript/format';

export interface Dialogues {
  transcripts: Files;
  /** The same cases as `.in` and `.out` files, for the loop. */
  pairs: Files;
  outputs: string[];
}

/** Seeded dialogues as `fuzz` invents them, of the length of a handout's sample. */
export function dialoguesWith(program: Program, count: number): Dialogues {
  const all = [];
  for (let seed = 0; all.length < count; seed++) {
    const { plan } = inventor(seededRandom(`bench ${seed}`));
    const dialogue = replay(referenceOf(program), new Branch(), [], plan);
    if (dialogue.inputs.length >= 4 && dialogue.inputs.length <= 20) all.push(dialogue);
  }
  const meta = { program: program.name };
  return {
    transcripts: all.map((each, index) => [`${index}.transcript`, formatTranscript(meta, each)]),
    pairs: all.flatMap(({ inputs, output }, index) => [
      [`${index}.in`, inputs.map(({ text }) => text).join('')] as const,
      [`${index}.out`, output] as const,
    ]),
    outputs: all.map(({ output }) => output),
  };
}

export interface Assignment {
  program: Program;
  /** An example solution, and what it takes to make it correct. */
  file: string;
  mend?: [string, string];
  /** A word of its output, which every fifth submission gets wrong. */
  word: string;
  /** For the loop: shell commands in a submission's folder. */
  build: string;
  run: string;
}

export const isFaulty = (student: number): boolean => student % 5 === 4;

export function classOf({ file, mend = ['', ''], word }: Assignment, size: number): Files {
  const correct = readFileSync(file, 'utf8').replace(...mend);
  return Array.from({ length: size }, (_, student) => [
    `${student}/${basename(file)}`,
    // No two files are equal, so nothing could be gained by a cache.
    (isFaulty(student) ? correct.replaceAll(word, word.toUpperCase()) : correct) +
      '\n'.repeat(student),
  ]);
}
