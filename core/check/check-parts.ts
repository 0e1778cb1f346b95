// From the parts of a suite to each case's result. It imports nothing of Node.
import type { Case } from '../judge/case';
import type { CaseResult } from '../judge/report/report';
import { buildFailure, resultOf } from '../judge/results';
import type { FailedBuild } from '../judge/source';
import { closeIfBuilt } from './best-build';
import type { Part } from './parts';
import { runCases, type Pace } from './run-cases';
import { Runner } from './runner';

export interface Checking extends Pick<Pace, 'jobs' | 'isBrief'> {
  /** Gives each failed case its whole `difference`. */
  verbose?: boolean | undefined;
  onProgress?: ((done: number, total: number) => void) | undefined;
}

/** Builds each part in turn, checks its cases, and closes what was built. */
export async function checkParts(
  parts: readonly Part[],
  build: (part: Part) => Promise<Runner | FailedBuild>,
  checking: Checking,
): Promise<Map<Case, CaseResult>> {
  const total = parts.reduce((sum, { cases }) => sum + cases.length, 0);
  const results = new Map<Case, CaseResult>();
  for (const part of parts) {
    const built = await build(part);
    const onProgress = (done: number): void => checking.onProgress?.(results.size + done, total);
    try {
      for (const [testCase, result] of await checkPart(part, built, { ...checking, onProgress }))
        results.set(testCase, result);
    } finally {
      closeIfBuilt(built);
    }
  }
  return results;
}

export async function checkPart(
  { cases, settings }: Part,
  built: Runner | FailedBuild,
  { jobs, isBrief, verbose, onProgress }: Checking,
): Promise<[Case, CaseResult][]> {
  if (!(built instanceof Runner)) {
    onProgress?.(cases.length, cases.length);
    // The compiler's message is given once.
    return cases.map((each, at) => [
      each,
      resultOf(each, { failure: buildFailure(built, settings.file, at === 0) }, 0),
    ]);
  }
  const times = new Map<Case, number>();
  const onCase = (testCase: Case, seconds: number): void => {
    times.set(testCase, seconds);
    onProgress?.(times.size, cases.length);
  };
  const outcomes = await runCases(cases, built, { jobs, isBrief, onCase });
  return [...outcomes].map(([each, outcome]) => [
    each,
    resultOf(each, outcome, times.get(each) ?? 0, verbose),
  ]);
}
