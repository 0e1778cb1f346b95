import pMap from 'p-map';
import { buildPart, closeIfBuilt } from '../../check/build-part';
import { runCase } from '../../check/run-cases';
import { Runner } from '../../check/runner';
import { passes } from '../../judge/compare/verdict';
import { unpack } from '../../grading/archives/unpack';
import { labelOf, type Submission } from '../../grading/lms/submission';
import type { BuildTools } from '../../languages/build-tools';
import { NotASolution, solutionOf } from '../../languages/solution';
import { chooseToExpose, tierOf } from './choose';
import { inAHurry } from './from-model';
import type { Offer, OnProgress, Suggestion } from './suggestion';

/** Each costs a timeout, and a few are enough to choose from. */
const MOST_HANGS = 2;
/** A program is taken to hang after this many times what a golden took it, and not before these seconds. */
const PATIENCE = { times: 5, seconds: 0.2 };

interface Trial {
  tools: BuildTools;
  jobs: number;
  withProgress<T>(label: string, work: (onProgress: OnProgress) => Promise<T>): Promise<T>;
}

interface Exposure {
  /** How many submissions pass the suite today, and how many of those fail a chosen case. */
  passing: number;
  exposed: number;
  /** Each case, with the names of those whom it fails. */
  chosen: Map<Suggestion, string[]>;
}

/** Tries every suggestion on the class in a hurry, chooses a few, and confirms those with their full time. */
export async function expose(
  submissions: readonly Submission[],
  offers: readonly Offer[],
  { tools, jobs, withProgress }: Trial,
): Promise<Exposure> {
  const hungOn = new Set<Suggestion>();
  const tryOn = (some: readonly Submission[], chosen?: Suggestion[]): Promise<Failed[]> =>
    withProgress(chosen ? 'Confirmed' : 'Ran', (onProgress) => {
      let done = 0;
      const tryOne = (each: Submission): Promise<Failed> =>
        failedBy(each, offers, tools, chosen, hungOn)
          .catch((error: unknown) =>
            error instanceof NotASolution ? undefined : Promise.reject(error),
          )
          .finally(() => onProgress(++done, some.length));
      return pMap(some, tryOne, { concurrency: jobs });
    });
  const first = await tryOn(submissions);
  const chosen = chooseToExpose(first.map((failed) => failed ?? []));
  const suspects = submissions.filter((_, index) => first[index]?.length);
  const last = await tryOn(suspects, chosen);
  const namesOf = (each: Suggestion): string[] =>
    suspects.flatMap(({ students }, at) => (last[at]?.includes(each) ? students.map(labelOf) : []));
  const confirmed = chosen.filter((each) => namesOf(each).length > 0);
  return {
    passing: first.filter(Boolean).length,
    exposed: last.filter((failed) => failed?.length).length,
    chosen: new Map(confirmed.map((each) => [each, namesOf(each)])),
  };
}

/** Undefined for a submission that does not pass the suite today. */
type Failed = Suggestion[] | undefined;

async function failedBy(
  { entries }: Submission,
  offers: readonly Offer[],
  tools: BuildTools,
  chosen: Suggestion[] | undefined,
  hungOn: Set<Suggestion>,
): Promise<Failed> {
  const solution = solutionOf(await unpack(entries, []));
  const failed: Suggestion[] = [];
  for (const { part, suggestions } of offers) {
    const built = await buildPart(solution, part, tools, { mayGuess: true, stopEarly: true });
    if (!(built instanceof Runner)) return undefined;
    try {
      let [hangs, patience] = [0, PATIENCE.seconds];
      for (const testCase of part.cases) {
        const startedAt = performance.now();
        if ((await runCase(inAHurry(testCase), built)).failure) return undefined;
        patience = Math.max(patience, (PATIENCE.times * (performance.now() - startedAt)) / 1000);
      }
      for (const each of suggestions.filter((one) => chosen?.includes(one) ?? true)) {
        // A riskier input is never chosen for a program that a safer one exposes.
        if (!chosen && failed.some((one) => tierOf(one) < tierOf(each))) continue;
        // Once a program has hung on a chosen case, the case stays, so the others get no more time.
        const testCase =
          chosen && !hungOn.has(each) ? each.testCase : inAHurry(each.testCase, patience);
        // Nobody reads why it fails, so the judge is spared, unless it must find the program's draws.
        const judged = testCase.dialogue && (await runCase(testCase, built));
        const run = judged?.run ?? (await built.runAnew(testCase));
        if (judged ? judged.failure : !passes(testCase.golden, run, testCase.settings))
          failed.push(each);
        if (!run.limit || run.limit === 'output-limit') continue;
        if (chosen) hungOn.add(each);
        else if (++hangs === MOST_HANGS) break;
      }
    } finally {
      closeIfBuilt(built);
    }
  }
  return failed;
}
