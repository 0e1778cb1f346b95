import pMap from 'p-map';
import { buildPart, closeIfBuilt } from '../check/build-part';
import type { Case } from '../check/cases';
import { runCase } from '../check/run-case';
import { Runner } from '../check/runner';
import { passes } from '../compare/verdict';
import { unpack } from '../grading/archives/unpack';
import type { Submission } from '../grading/lms/submission';
import type { BuildTools } from '../solution/build-tools';
import { NotASolution, solutionOf, type Solution } from '../solution/solution';
import { inAHurry } from './from-model';
import type { Offer, Suggestion } from './suggestion';

/** Each costs a timeout, and a few are enough to choose from. */
const MOST_HANGS = 2;

interface Trial {
  tools: BuildTools;
  jobs: number;
  /** Whether the cases have been chosen, and get their full time. */
  isFinal: boolean;
  onProgress(done: number, total: number): void;
}

/** The suggestions that each submission fails, or undefined for one that does not pass the suite today. */
export function tryOnClass(
  submissions: readonly Submission[],
  offers: readonly Offer[],
  trial: Trial,
): Promise<(Suggestion[] | undefined)[]> {
  let done = 0;
  const tryOne = async ({ entries }: Submission): Promise<Suggestion[] | undefined> => {
    try {
      return await failedBy(solutionOf(await unpack(entries, [])), offers, trial);
    } catch (error) {
      if (error instanceof NotASolution) return undefined;
      throw error;
    } finally {
      trial.onProgress(++done, submissions.length);
    }
  };
  return pMap(submissions, tryOne, { concurrency: trial.jobs });
}

async function failedBy(
  solution: Solution,
  offers: readonly Offer[],
  { tools, isFinal }: Trial,
): Promise<Suggestion[] | undefined> {
  const failed: Suggestion[] = [];
  for (const { part, suggestions } of offers) {
    const built = await buildPart(solution, part, tools, { mayGuess: true, stopEarly: true });
    if (!(built instanceof Runner)) return undefined;
    try {
      for (const testCase of isFinal ? [] : part.cases)
        if ((await runCase(testCase, built)).failure) return undefined;
      let hangs = 0;
      for (const each of suggestions) {
        const { fails, hasHung } = await tryOut(
          isFinal ? each.testCase : inAHurry(each.testCase),
          built,
        );
        if (fails) failed.push(each);
        if (hasHung && !isFinal && ++hangs === MOST_HANGS) break;
      }
    } finally {
      closeIfBuilt(built);
    }
  }
  return failed;
}

/** Nobody reads why, so the judge is spared, unless it must find the program's draws. */
async function tryOut(
  testCase: Case,
  runner: Runner,
): Promise<{ fails: boolean; hasHung: boolean }> {
  const judged = testCase.dialogue && (await runCase(testCase, runner));
  const run = judged?.run ?? (await runner.runAnew(testCase));
  const fails = judged
    ? judged.failure !== undefined
    : !passes(testCase.golden, run, testCase.settings);
  return { fails, hasHung: run.limit !== undefined && run.limit !== 'output-limit' };
}
