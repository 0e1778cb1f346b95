import { prepareForStudents } from '../../check/cases';
import type { Case, LoadedProgram } from '../../judge/case';
import { referenceOf } from '../../judge/draws/reference-dialogue';
import { inventor } from '../fuzz/invent';
import { Branch, replay } from '../../judge/draws/branch';
import { pick, seededRandom } from '../../runtime/random';
import type { Golden } from '../../judge/golden';
import type { Exchange } from '../../judge/transcript/transcript';
import { deriverFor } from './derive';
import { kindsOfLine } from './lines';
import type { Inventing, Suggestion } from './suggestion';

/** A reference runs in our own process, so it can afford more dialogues, and a rare line needs them. */
const DIALOGUES_FOR_EACH_RUN = 10;

/** Invents dialogues as `fuzz` does. Each takes its arguments and settings from one of `cases`. */
export async function inventFromReference(
  reference: LoadedProgram,
  cases: readonly Case[],
  { runs, seed }: Inventing,
): Promise<Suggestion[]> {
  const { program } = reference;
  const known = new Set(cases.flatMap(({ golden }) => linesPrinted(golden)));
  const parents = cases.map((each) => ({ parent: each.golden, derive: deriverFor(each) }));
  const shortest = new Map<string, Golden>();
  const invented = Array.from({ length: runs * DIALOGUES_FOR_EACH_RUN }, (_, index) => {
    const own = `${seed}-${index}`;
    const random = seededRandom(own);
    const { parent, derive } = pick(random, parents);
    const { output, inputs, exit } = replay(
      (host) => referenceOf(program, parent.meta.args)({ ...host, random: seededRandom(own) }),
      new Branch(),
      [],
      inventor(random).plan,
    );
    const derived = derive({ output, inputs });
    if (!derived) return [];
    const meta = { ...derived.meta, program: program.name, seed: program.random ? own : undefined };
    const settings = { ...parent.settings, end: undefined, exit };
    const golden = {
      ...derived,
      id: `${parent.id}-${index}`,
      file: `${parent.file}-${index}`,
      meta,
      settings,
    };
    for (const line of linesPrinted(golden))
      if (output.length < (shortest.get(line)?.output.length ?? Infinity))
        shortest.set(line, golden);
    return golden;
  }).flat();

  const kept = [...new Set([...shortest.values(), ...invented.slice(0, runs)])];
  return (await prepareForStudents(kept, {}, async () => reference)).map((testCase) => {
    const features = linesPrinted(testCase.golden).filter((line) => !known.has(line));
    return { testCase, departures: [], features };
  });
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
