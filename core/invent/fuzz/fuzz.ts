import { Branch, replay, type Plan, type Replay } from '../../judge/draws/branch';
import { failuresIn } from '../../judge/explain/failures';
import type { Failure } from '../../judge/explain/mistake';
import { assess } from '../../judge/key/assess';
import { CaseKey } from '../../judge/key/case-key';
import { keyTo } from '../../judge/key/keys';
import {
  compareByReference,
  referenceTypist,
  type Judgement,
} from '../../judge/draws/reference-judge';
import { converse } from '../../execute/dialogue/converse';
import type { Program } from '../../runtime/program';
import { seededRandom } from '../../runtime/random';
import pMap from 'p-map';
import type { CaseSettings } from '../../judge/transcript/settings';
import { referenceOf } from '../../judge/draws/reference-dialogue';
import type { Runner } from '../../check/runner';
import type { Attachments, Expected } from '../../judge/expected';
import { lazy } from '../../support/lazy';
import { inventor } from './invent';
import { planOf, type Script } from './script';
import { shrink } from './shrink';

/** Runs of one dialogue that tell a random program's sure failure from a chance one. */
const REPEATS = 10;
const SAMPLES = 8;

interface Fuzzing {
  program: Program;
  runner: Runner;
  settings: CaseSettings;
  files: Attachments['files'];
  runs: number;
  seed: string;
  jobs: number;
  onProgress?: (done: number, total: number) => void;
}

export interface Counterexample {
  /** Which dialogue it was, from 1. */
  run: number;
  failure: Failure;
  /** Every line of the shrunk dialogue. */
  typed: string[];
  /** The reference's side of it under `seed`, to be saved. */
  golden: Replay;
  /** Whether it fails only under some of the target's draws. */
  isByChance: boolean;
}

/** Puts invented dialogues to a program, and shrinks the first on which it differs from the reference. */
export async function fuzz(fuzzing: Fuzzing): Promise<Counterexample | undefined> {
  const { program, runs, seed, jobs, onProgress } = fuzzing;
  let first = runs;
  let done = 0;
  const found = await pMap(
    Array.from({ length: runs }),
    async (_, index) => {
      if (index > first) return undefined;
      const { plan, scriptFor } = inventor(seededRandom(`${seed} ${index}`));
      const evidence = await tryDialogue(fuzzing, plan);
      onProgress?.(++done, runs);
      if (!evidence) return undefined;
      first = Math.min(first, index);
      return { evidence, script: scriptFor(evidence.expected.questions) };
    },
    { concurrency: jobs },
  );
  const start = found[first];
  if (!start) return undefined;

  async function repeatUntil(script: Script, fails: boolean): Promise<Evidence | undefined> {
    let evidence = await tryDialogue(fuzzing, planOf(script));
    for (
      let left = start?.evidence.hasDraws ? REPEATS : 1;
      left > 1 && Boolean(evidence) !== fails;
      left--
    ) {
      evidence = await tryDialogue(fuzzing, planOf(script));
    }
    return evidence;
  }
  // A dialogue that fails on every run is worth more than a shorter one that seldom does.
  const isByChance = start.evidence.hasDraws && !(await repeatUntil(start.script, false));
  const { script, evidence } = await shrink({
    ...start,
    linesOf: (candidate) => typedUnder(program, planOf(candidate)),
    stillFails: (candidate) => repeatUntil(candidate, isByChance),
  });

  const golden = underSeed(program, seed, planOf(script));
  const typed = evidence.expected.inputs.map(({ text }) => text.slice(0, -1));
  return { run: first + 1, failure: evidence.failure(), typed, golden, isByChance };
}

type Evidence = Judgement & { failure(): Failure };

async function tryDialogue(
  { program, runner, settings, files }: Fuzzing,
  plan: Plan,
): Promise<Evidence | undefined> {
  const feed = settings.feed ?? 'turns';
  // The dialogue starts where it would in a saved transcript.
  const firstLine = program.random ? 6 : 5;
  const dialogue = {
    reference: referenceOf(program),
    plan,
    firstLine,
    fixedLines: () => typedUnder(program, plan),
  };
  const typist = referenceTypist(dialogue, settings);
  const run = await converse(runner.program, {
    typist,
    feed,
    settings,
    files,
    earlyStop: runner.earlyStop,
  });
  const judgement = compareByReference(dialogue, run, settings, feed === 'pipe');
  if (judgement.findings.length === 0) return undefined;
  const { expected } = judgement;
  // An invented dialogue has no suite, so the reference's other answers show what is wording.
  const key = lazy(
    () => new CaseKey(keyTo([expected, ...samplesOf(program)], feed === 'pipe'), expected),
  );
  const evidence = {
    ...judgement,
    run,
    code: runner.program.source,
    isSeeded: false,
    isAloneWithoutInput: false,
  };
  const failure = lazy(() => {
    const [assessed = []] = assess([{ ...judgement, key, said: () => '' }]);
    return failuresIn([{ assessed, evidence }])[0] as Failure;
  });
  return { failure, ...judgement };
}

function samplesOf(program: Program): Expected[] {
  return Array.from({ length: SAMPLES }, (_, index) => ({
    ...underSeed(program, `${index}`, inventor(seededRandom(`${index}`)).plan),
    firstLine: 1,
  }));
}

function underSeed(program: Program, seed: string, plan: Plan): Replay {
  const random = seededRandom(seed);
  return replay((host) => referenceOf(program)({ ...host, random }), new Branch(), [], plan);
}

function typedUnder(program: Program, plan: Plan): string[] {
  return replay(referenceOf(program), new Branch(), [], plan).inputs.map(({ text }) => text);
}
