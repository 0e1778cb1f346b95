import { availableParallelism } from 'node:os';
import type { CaseResult, Report } from '../report/report';
import pMap from 'p-map';
import { UsageError } from '../support/usage-error';
import type { Golden } from '../suite/golden';
import { likelyNames, prepareCases, type Case, type CaseOptions } from './cases';
import { examinerFor } from './examiner';
import type { LoadProgram } from './references';
import { withSubject } from './subject';

export interface CheckOptions extends CaseOptions {
  /** Runs each golden's own program without a child process. */
  inProcess?: boolean;
  /** Cases to run at once. By default, one for each core. */
  jobs?: number;
  /** Runs only every `count`th case, starting with number `index`, from 1. */
  shard?: { index: number; count: number };
  onProgress?: (done: number, total: number) => void;
}

export async function checkGoldens(
  goldens: readonly Golden[],
  options: CheckOptions,
  load: LoadProgram,
): Promise<Report> {
  const { inProcess, jobs = availableParallelism(), shard, onProgress } = options;
  if (inProcess && (options.solution !== undefined || options.command)) {
    throw new UsageError(
      "--in-process runs only a golden's own program. Leave it out to check another.",
    );
  }
  const inShard = (_: unknown, index: number): boolean =>
    !shard || index % shard.count === shard.index - 1;
  const all = await prepareCases(goldens, options, load);
  const cases = all.cases.filter(inShard);
  const leftOutCases = all.leftOut.filter(inShard).map(({ name }) => name);

  const results = await withSubject(options, likelyNames(all.cases[0] as Case), (subject) => {
    const examine = examinerFor(subject, inProcess);
    let done = 0;
    return pMap(
      cases,
      async (testCase, index): Promise<CaseResult> => {
        const startedAt = performance.now();
        const { failure } = await examine(testCase);
        onProgress?.(++done, cases.length);
        const { name, label: file } = testCase.golden;
        const seconds = Math.round(performance.now() - startedAt) / 1000;
        if (!failure) return { name, status: 'passed', file, seconds };
        // The compiler's message is given once.
        const { cause, hint } = failure;
        return {
          name,
          status: 'failed',
          file,
          seconds,
          ...(cause === 'build' && index > 0 ? { cause, hint } : failure),
        };
      },
      { concurrency: jobs },
    );
  });
  const passed = results.filter(({ status }) => status === 'passed').length;
  return {
    passed,
    failed: results.length - passed,
    leftOut: leftOutCases.length,
    cases: results,
    leftOutCases,
  };
}
