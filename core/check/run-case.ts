import type { Failure } from '../judge/failure';
import { followingGolden, goldenTypist } from './typists';
import { judgeByReference, referenceTypist } from '../judge/random/reference-judge';
import { judge, type Rules } from '../judge/verdict';
import { converse } from '../run/converse';
import type { Run } from '../run/run';
import type { BuiltProgram } from '../process/running';
import type { Feed, Settings } from '../suite/settings';
import type { Case } from './cases';
import type { Subject } from './subject';

interface Trial {
  run: Run;
  failure: Failure | undefined;
  /** Judges the same run again, under other tolerances as well. */
  passesWith(tolerances: Settings): boolean;
}

export const DEFAULT_FEED: Feed = process.platform === 'linux' ? 'turns' : 'prompts';

/** Runs one case and judges it. */
export async function runCase(
  testCase: Case,
  subject: Subject,
  usualFeed: Feed = DEFAULT_FEED,
): Promise<Trial> {
  const feed = testCase.settings.feed ?? (testCase.golden.inputFile ? 'pipe' : usualFeed);
  const trial = await tryWithFeed(testCase, subject, feed);
  if (feed !== 'pipe' || !trial.failure || !mayHaveLostInput(trial.run, subject.target))
    return trial;
  if ((await tryWithFeed(testCase, subject, DEFAULT_FEED)).failure) return trial;
  const hint =
    'Your program works at a keyboard, but not when all input arrives at once through a pipe. That happens with two Scanners (or readers) on System.in: the first swallows the input meant for the second. Make one Scanner and pass it around.';
  return { ...trial, failure: { ...trial.failure, hint } };
}

async function tryWithFeed(
  testCase: Case,
  { target, earlyStop }: Subject,
  feed: Feed,
): Promise<Trial> {
  const { golden, settings, open } = testCase;
  const run = await converse(target, {
    meta: golden.meta,
    typist: open
      ? followingGolden(golden, referenceTypist(open, settings))
      : goldenTypist(golden, settings),
    expectedBytes: Buffer.byteLength(golden.output),
    limits: settings,
    feed,
    earlyStop,
  });
  const judgeWith = (rules: Rules): Failure | undefined =>
    open ? judgeByReference(open, run, rules, feed === 'pipe').failure : judge(golden, run, rules);
  return {
    run,
    failure: judgeWith({ ...settings, sources: target.sources }),
    passesWith: (tolerances) => !judgeWith({ ...settings, ...tolerances }),
  };
}

function mayHaveLostInput(run: Run, { sources }: BuiltProgram): boolean {
  const opensStdin = [...(sources?.values() ?? [])].some((text) => text.includes('System.in'));
  return (
    !run.limit && (opensStdin || /NoSuchElementException|NullPointerException/.test(run.stderr))
  );
}
