// What a reference prints and asks, also where no golden shows it.
import { buildAnswer } from '../../../judge/draws/answers';
import type { Reference } from '../../../judge/draws/branch';
import { withoutNewline, type Exchange } from '../../../judge/transcript/transcript';
import { seededRandom } from '../../../runtime/random';
import { attempt } from '../../../support/attempt';

const PLAYS = 40;
const MOST_TYPED = 30;

/** Some dialogues with invented answers. They are the same each time. */
export function samplePlays(reference: Reference): Exchange[] {
  return Array.from({ length: PLAYS }).flatMap(
    (_, index) => attempt(() => play(reference, String(index))) ?? [],
  );
}

function play(reference: Reference, seed: string): Exchange {
  const played: Exchange = { output: '', inputs: [] };
  const random = seededRandom(seed);
  const print = (text: string): unknown => (played.output += text);
  const invocation = reference({ print, warn: () => undefined, random });
  let step = invocation.next();
  while (!step.done && played.inputs.length < MOST_TYPED) {
    const { answers = { valid: ['1'] } } = step.value;
    const text = buildAnswer(answers, (min, max) => min + random.draw(max - min + 1));
    played.inputs.push({ text, at: played.output.length });
    step = invocation.next(withoutNewline(text));
  }
  return played;
}
