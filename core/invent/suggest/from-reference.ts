import type { Case } from '../../judge/case';
import type { Golden } from '../../judge/golden';
import type { Exchange } from '../../judge/transcript/transcript';
import { pick, seededRandom } from '../../runtime/random';
import { inventedCase } from '../derive';
import { inventor } from '../inventor';
import { referencePlayerFor } from '../reference-goldens';
import { kindsOfLine } from './lines';
import type { Inventing, Suggestion } from './suggestion';

/** A reference runs in our own process, so it can afford more dialogues, and a rare line needs them. */
const DIALOGUES_FOR_EACH_RUN = 10;

/** Invents dialogues as `fuzz` does. Each takes its arguments and settings from one of `cases`. */
export function inventFromReference(
  cases: readonly Case[],
  { runs, seed }: Inventing,
): Suggestion[] {
  const parents = cases.map((parent) => ({ parent, play: referencePlayerFor(parent) }));
  const parentOf = new Map<Golden, Case>();
  const shortestWith = new Map<string, Golden>();
  for (let index = 0; index < runs * DIALOGUES_FOR_EACH_RUN; index++) {
    const ownSeed = `${seed}-${index}`;
    const random = seededRandom(ownSeed);
    const { parent, play } = pick(random, parents);
    const golden = play(ownSeed, inventor(random).plan);
    if (!golden) continue;
    parentOf.set(golden, parent);
    for (const line of linesPrinted(golden))
      if (golden.output.length < (shortestWith.get(line)?.output.length ?? Infinity))
        shortestWith.set(line, golden);
  }

  const known = new Set(cases.flatMap(({ golden }) => linesPrinted(golden)));
  const kept = new Set([...shortestWith.values(), ...[...parentOf.keys()].slice(0, runs)]);
  return [...kept].map((golden) => ({
    testCase: inventedCase(parentOf.get(golden) as Case, golden),
    departures: [],
    newMessages: linesPrinted(golden).filter((line) => !known.has(line)),
    features: [],
  }));
}

/**
 * The kinds of line. `Hi, Ada` and `Hi, Bo` are one if the names were typed, and so are `Pick 1-3` and
 * `Pick 1, 4`. A board has too many rows to reach them all, so each of its cells counts as a line.
 */
function linesPrinted({ output, inputs }: Exchange): string[] {
  const typed = new Set(inputs.flatMap(({ text }) => text.toLowerCase().match(/\p{L}+/gu) ?? []));
  const turns = [...inputs, { at: Infinity }].map(({ at }, index) =>
    output.slice(inputs[index - 1]?.at, at),
  );
  return kindsOfLine(
    turns
      .join('\n')
      .replace(/[|│║]/g, '\n')
      .replace(/\d+(?:(?:, ?|-)\d+)+/g, '0')
      .replace(/\p{L}+/gu, (word) => (typed.has(word.toLowerCase()) ? '_' : word)),
  ).filter(Boolean);
}
