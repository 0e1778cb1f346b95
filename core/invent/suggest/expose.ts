import pMap from 'p-map';
import { closeIfBuilt } from '../../check/best-build';
import type { Part } from '../../check/parts';
import { runCase, runCases, secondsSince } from '../../check/run-cases';
import { Runner } from '../../check/runner';
import type { Case } from '../../judge/case';
import { isOnlyPresentation } from '../../judge/explain/mistake';
import type { Outcome } from '../../judge/outcome';
import type { FailedBuild } from '../../judge/source';
import { NotASolution } from '../../languages/solution';
import { chooseToExpose, tierOf } from './choose';
import { inAHurry } from './from-model';
import { keepTrue } from './offers';
import type { Offer, OnProgress, Suggestion } from './suggestion';

/** Each costs a timeout, and a few are enough to choose from. */
const MOST_HANGS = 2;
/** A program is taken to hang after this many times what a golden took it, and not before these seconds. */
const PATIENCE = { times: 5, seconds: 0.2 };

/** One submission of the class. */
export interface Entrant {
  names: string[];
  /** Reads its files, and gives a function that builds each of its programs. */
  open(): Promise<(part: Part) => Promise<Runner | FailedBuild>>;
}

interface Exposing {
  jobs: number;
  withProgress<T>(label: string, work: (onProgress: OnProgress) => Promise<T>): Promise<T>;
}

interface Exposure {
  /** How many submissions earn something on every golden today, and how many of those a chosen case exposes. */
  passing: number;
  exposed: number;
  /** Each case, with the names of those whom it fails. */
  chosen: Map<Suggestion, string[]>;
}

/** One program of a submission, which has passed each of its goldens or earned credit on it. */
interface Survivor {
  runner: Runner;
  goldens: readonly Case[];
  /** The least share of its points that a golden gave it. A case that gives less exposes it. */
  leastShare: number;
  /** Seconds. */
  patience: number;
}

/** Those of the suggestions that expose the program. */
type Search = (program: Survivor, suggestions: readonly Suggestion[]) => Promise<Suggestion[]>;

/** Tries every suggestion on the class in a hurry, chooses a few, and confirms those with their full time. */
export async function expose(
  entrants: readonly Entrant[],
  offers: readonly Offer[],
  { jobs, withProgress }: Exposing,
): Promise<Exposure> {
  const searchAll = (
    label: string,
    some: readonly Entrant[],
    search: Search,
  ): Promise<(Suggestion[] | undefined)[]> =>
    withProgress(label, (onProgress) => {
      let done = 0;
      const searchOne = (each: Entrant): Promise<Suggestion[] | undefined> =>
        searchEntrant(each, offers, search)
          .catch((error: unknown) => {
            if (error instanceof NotASolution) return undefined;
            throw error;
          })
          .finally(() => onProgress(++done, some.length));
      return pMap(some, searchOne, { concurrency: jobs });
    });

  const first = await searchAll('Ran', entrants, sift);
  const chosen = await keepTrue(chooseToExpose(first.map((failed) => failed ?? [])), offers, jobs);
  const suspects = entrants.filter((_, index) => first[index]?.length);
  const last = await searchAll('Confirmed', suspects, confirmerOf(chosen));
  const namesOf = (each: Suggestion): string[] =>
    suspects.flatMap(({ names }, at) => (last[at]?.includes(each) ? names : []));
  const confirmed = chosen.filter((each) => namesOf(each).length > 0);
  return {
    passing: first.filter(Boolean).length,
    exposed: last.filter((failed) => failed?.length).length,
    chosen: new Map(confirmed.map((each) => [each, namesOf(each)])),
  };
}

/** Undefined for a submission that some golden already exposes. */
async function searchEntrant(
  entrant: Entrant,
  offers: readonly Offer[],
  search: Search,
): Promise<Suggestion[] | undefined> {
  const build = await entrant.open();
  const failed: Suggestion[] = [];
  for (const { part, suggestions } of offers) {
    const built = await build(part);
    try {
      const survivor = built instanceof Runner && (await putToGoldens(built, part.cases));
      if (!survivor) return undefined;
      failed.push(...(await search(survivor, suggestions)));
    } finally {
      closeIfBuilt(built);
    }
  }
  return failed;
}

async function putToGoldens(runner: Runner, cases: readonly Case[]): Promise<Survivor | undefined> {
  const goldens = cases.map((each) => inAHurry(each));
  let patience = PATIENCE.seconds;
  for (const testCase of goldens) {
    const startedAt = performance.now();
    // One that hangs is not worth a timeout in every golden.
    if ((await runner.run(testCase)).limit) return undefined;
    patience = Math.max(patience, PATIENCE.times * secondsSince(startedAt));
  }
  const outcomes = await runCases(goldens, runner, { jobs: 1, isBrief: true });
  const leastShare = Math.min(1, ...[...outcomes].map(([each, outcome]) => shareOf(each, outcome)));
  return leastShare > 0 ? { runner, goldens, leastShare, patience } : undefined;
}

const sift: Search = async ({ runner, leastShare, patience }, suggestions) => {
  const failed: Suggestion[] = [];
  let hangs = 0;
  for (const each of suggestions) {
    // A riskier input is never chosen for a program that a safer one exposes.
    if (failed.some((other) => tierOf(other) < tierOf(each))) continue;
    const testCase = inAHurry(each.testCase, patience);
    const outcome = await runCase(testCase, runner, { trustsShortcut: true });
    if (shareOf(testCase, outcome) < leastShare) failed.push(each);
    if (hasHung(outcome)) hangs++;
    if (hangs === MOST_HANGS) break;
  }
  return failed;
};

/** Judges each chosen case among the goldens, as `grade` will. */
function confirmerOf(chosen: readonly Suggestion[]): Search {
  const hungOn = new Set<Suggestion>();
  return async ({ runner, goldens, leastShare, patience }, suggestions) => {
    const failed: Suggestion[] = [];
    for (const each of suggestions.filter((one) => chosen.includes(one))) {
      // Once a program has hung on a chosen case, the case stays, so the others get no more time.
      const testCase = hungOn.has(each) ? inAHurry(each.testCase, patience) : each.testCase;
      const outcomes = await runCases([...goldens, testCase], runner, { jobs: 1, isBrief: true });
      const outcome = outcomes.get(testCase) as Outcome;
      if (shareOf(testCase, outcome) < leastShare) failed.push(each);
      if (hasHung(outcome)) hungOn.add(each);
    }
    return failed;
  };
}

function shareOf({ settings }: Case, { failure }: Outcome): number {
  if (!failure) return 1;
  return isOnlyPresentation(failure) ? (settings.presentationCredit ?? 0) : 0;
}

function hasHung({ run }: Outcome): boolean {
  return run.limit !== undefined && run.limit !== 'output-limit';
}
