import { inventor } from '../../core/invent/inventor';
import { referenceOf } from '../../core/judge/draws/reference-dialogue';
import { Branch, replay } from '../../core/judge/draws/branch';
import type { Files } from '../../core/support/files';
import type { Program } from '../../core/runtime';
import { seededRandom } from '../../core/runtime/random';
import { formatTranscript } from '../../core/judge/transcript/format';

interface Dialogues {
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
