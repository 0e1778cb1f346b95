import pMap from 'p-map';
import { runCase } from '../../check/run-cases';
import type { Runner } from '../../check/runner';
import type { Case, LoadedProgram } from '../../judge/case';
import { Branch, replay, type Plan, type Replay } from '../../judge/draws/branch';
import { referenceOf } from '../../judge/draws/reference-dialogue';
import type { Failure } from '../../judge/explain/mistake';
import type { Golden } from '../../judge/golden';
import { peersOf } from '../../judge/peers';
import { withoutNewline } from '../../judge/transcript/transcript';
import { seededRandom } from '../../runtime/random';
import { inventedCase } from '../derive';
import { referencePlayerFor } from '../reference-goldens';
import { inventor } from './invent';
import { planOf, type Script } from './script';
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
  /** The reference's side under the seed that the program was given, to be saved. */
  golden: Golden;
  /** What was asked and typed under the program's own draws. */
  dialogue: Pick<Replay, 'inputs' | 'questions'>;
  hasDraws: boolean;
}

export interface Counterexample extends Pick<Mismatch, 'failure' | 'golden'> {
  /** Which dialogue it was, from 1. */
  run: number;
  /** Every line of the shrunk dialogue. */
  typed: string[];
  /** Whether it fails only under some of the program's draws. */
  isByChance: boolean;
}

type TryPlan = (seed: string, plan: Plan) => Promise<Mismatch | undefined>;

/**
 * Puts invented dialogues to a program, and shrinks the first on which it differs from the
 * reference. `blank` has that reference, and the settings.
 */
export async function fuzz(
  blank: Case,
  runner: Runner,
  fuzzing: Fuzzing,
): Promise<Counterexample | undefined> {
  const tryPlan = planTesterFor(blank, runner);
  const first = await findFirstMismatch(tryPlan, fuzzing);
  if (!first) return undefined;

  const repeats = first.mismatch.hasDraws ? REPEATS : 1;
  async function repeatUntil(script: Script, fails: boolean): Promise<Mismatch | undefined> {
    let mismatch: Mismatch | undefined;
    for (let repeat = repeats; repeat > 0; repeat--) {
      const seed = repeat === 1 ? fuzzing.seed : `${fuzzing.seed}-${repeat}`;
      mismatch = await tryPlan(seed, planOf(script));
      if ((mismatch !== undefined) === fails) break;
    }
    return mismatch;
  }
  // A dialogue that fails on every run is worth more than a shorter one that seldom does.
  const isByChance = first.mismatch.hasDraws && !(await repeatUntil(first.script, false));
  const reference = referenceOf((blank.reference as LoadedProgram).program);
  const { evidence } = await shrink({
    script: first.script,
    evidence: first.mismatch,
    linesOf: (script) =>
      replay(reference, new Branch(), [], planOf(script)).inputs.map(({ text }) => text),
    stillFails: (script) => repeatUntil(script, isByChance),
  });

  const { failure, golden, dialogue } = evidence;
  const typed = dialogue.inputs.map(({ text }) => withoutNewline(text));
  return { run: first.index + 1, failure, golden, typed, isByChance };
}

async function findFirstMismatch(
  tryPlan: TryPlan,
  { runs, seed, jobs, onProgress }: Fuzzing,
): Promise<{ index: number; script: Script; mismatch: Mismatch } | undefined> {
  let first = runs;
  let done = 0;
  const found = await pMap(
    Array.from({ length: runs }),
    async (_, index) => {
      if (index > first) return undefined;
      const { plan, scriptFor } = inventor(seededRandom(`${seed} ${index}`));
      const mismatch = await tryPlan(`${seed}-${index}`, plan);
      onProgress?.(++done, runs);
      if (!mismatch) return undefined;
      first = Math.min(first, index);
      return { index, mismatch, script: scriptFor(mismatch.dialogue.questions) };
    },
    { concurrency: jobs },
  );
  return found[first];
}

/** Each dialogue becomes a case, which is run and judged just as `check` would. */
function planTesterFor(blank: Case, runner: Runner): TryPlan {
  const play = referencePlayerFor(blank);
  // An invented dialogue has no suite, so the reference's other answers show what is wording.
  const samples = Array.from({ length: SAMPLES }, (_, index) => `${index}`).flatMap(
    (seed) => play(seed, inventor(seededRandom(seed)).plan) ?? [],
  );
  const parent = { ...blank, peers: () => peersOf(samples, samples) };

  return async (seed, plan) => {
    const golden = play(seed, plan);
    if (!golden) return undefined;
    const testCase = inventedCase(parent, golden);
    // The plan also has answers for questions to which only the program's own draws lead.
    const dialogue = testCase.dialogue && { ...testCase.dialogue, plan };
    const { failure, expected } = await runCase({ ...testCase, dialogue }, runner);
    const { inputs, questions = golden.questions } = expected as Pick<Replay, 'inputs'> &
      Partial<Replay>;
    const hasDraws = dialogue?.draws === true;
    return failure && { failure, golden, dialogue: { inputs, questions }, hasDraws };
  };
}
