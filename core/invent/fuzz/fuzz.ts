import pMap from 'p-map';
import { runCase, type Pace } from '../../check/run-cases';
import type { Runner } from '../../check/runner';
import type { Case, LoadedProgram } from '../../judge/case';
import { Branch, replay, type Plan, type Replay } from '../../judge/draws/branch';
import { referenceOf } from '../../judge/draws/reference-dialogue';
import type { Failure } from '../../judge/explain/mistake';
import type { Expected } from '../../judge/expected';
import type { Golden } from '../../judge/golden';
import { peersOf } from '../../judge/peers';
import { withoutNewline } from '../../judge/transcript/transcript';
import { seededRandom } from '../../runtime/random';
import { inventedCase } from '../derive';
import { referencePlayerFor } from '../reference-goldens';
import { inventor } from '../inventor';
import { planOf, type Script } from '../script';
import { shrink } from './shrink';

/** Runs of one dialogue that tell a random program's sure failure from a chance one. */
const REPEATS = 10;
const SAMPLES = 8;

interface Fuzzing {
  runs: number;
  seed: string;
  jobs: number;
  onProgress?: (done: number, total: number) => void;
}

/** A dialogue on which the program fails. */
interface Mismatch {
  failure: Failure;
  /** Its golden is the reference's side, under the seed that the program was given. */
  testCase: Case;
  /** What was asked and typed under the program's own draws. */
  dialogue: Pick<Replay, 'inputs' | 'questions'>;
}

export interface Counterexample {
  failure: Failure;
  golden: Golden;
  /** Which dialogue it was, from 1. */
  run: number;
  /** Every line of the shrunk dialogue. */
  typed: string[];
  /** Whether it fails only under some of the program's draws. */
  isByChance: boolean;
}

type Invent = (seed: string, plan: Plan) => Case | undefined;

/**
 * Puts invented dialogues to a program, and shrinks the first on which it differs from the
 * reference. `blank` has that reference, and the settings.
 */
export async function fuzz(
  blank: Case,
  runner: Runner,
  fuzzing: Fuzzing,
): Promise<Counterexample | undefined> {
  const invent = caseInventorFor(blank);
  const first = await findFirstMismatch(invent, runner, fuzzing);
  if (!first) return undefined;

  const hasDraws = first.mismatch.testCase.dialogue?.draws === true;
  async function repeatUntil(script: Script, fails: boolean): Promise<Mismatch | undefined> {
    let mismatch: Mismatch | undefined;
    for (let repeat = hasDraws ? REPEATS : 1; repeat > 0; repeat--) {
      const seed = repeat === 1 ? fuzzing.seed : `${fuzzing.seed}-${repeat}`;
      mismatch = await tryCase(invent(seed, planOf(script)), runner, { trustsShortcut: true });
      if ((mismatch !== undefined) === fails) break;
    }
    return mismatch;
  }
  // A dialogue that fails on every run is worth more than a shorter one that seldom does.
  const isByChance = hasDraws && !(await repeatUntil(first.script, false));
  const reference = referenceOf((blank.reference as LoadedProgram).program);
  const { evidence } = await shrink({
    script: first.script,
    evidence: first.mismatch,
    linesOf: (script) =>
      replay(reference, new Branch(), [], planOf(script)).inputs.map(({ text }) => text),
    stillFails: (script) => repeatUntil(script, isByChance),
  });

  // Shrinking trusted the shortcut, where the first mismatch did not.
  const { failure, testCase, dialogue } =
    (await tryCase(evidence.testCase, runner)) ?? first.mismatch;
  const typed = dialogue.inputs.map(({ text }) => withoutNewline(text));
  return { run: first.index + 1, failure, golden: testCase.golden, typed, isByChance };
}

async function findFirstMismatch(
  invent: Invent,
  runner: Runner,
  { runs, seed, jobs, onProgress }: Fuzzing,
): Promise<{ index: number; script: Script; mismatch: Mismatch } | undefined> {
  let first = runs;
  let done = 0;
  const found = await pMap(
    Array.from({ length: runs }),
    async (_, index) => {
      if (index > first) return undefined;
      const { plan, scriptFor } = inventor(seededRandom(`${seed} ${index}`));
      const mismatch = await tryCase(invent(`${seed}-${index}`, plan), runner);
      onProgress?.(++done, runs);
      if (!mismatch) return undefined;
      first = Math.min(first, index);
      return { index, mismatch, script: scriptFor(mismatch.dialogue.questions) };
    },
    { concurrency: jobs },
  );
  return found[first];
}

/** Each dialogue becomes a case, so that it is run and judged just as `check` would. */
function caseInventorFor(blank: Case): Invent {
  const play = referencePlayerFor(blank);
  // An invented dialogue has no suite, so the reference's other answers show what is wording.
  const samples = Array.from({ length: SAMPLES }, (_, index) => `${index}`).flatMap(
    (seed) => play(seed, inventor(seededRandom(seed)).plan) ?? [],
  );
  const parent = { ...blank, peers: () => peersOf(samples, samples) };

  return (seed, plan) => {
    const golden = play(seed, plan);
    if (!golden) return undefined;
    const testCase = inventedCase(parent, golden);
    // The plan also has answers for questions to which only the program's own draws lead.
    return { ...testCase, dialogue: testCase.dialogue && { ...testCase.dialogue, plan } };
  };
}

async function tryCase(
  testCase: Case | undefined,
  runner: Runner,
  pace?: Pick<Pace, 'trustsShortcut'>,
): Promise<Mismatch | undefined> {
  if (!testCase) return undefined;
  const { failure, expected } = await runCase(testCase, runner, pace);
  // It is the golden or the reference's replay of the program's draws, and both have their questions.
  return failure && { failure, testCase, dialogue: expected as Expected & Replay };
}
