import { availableParallelism } from 'node:os';
import pMap from 'p-map';
import type { Report } from '../judge/report/report';
import type { Golden } from '../judge/golden';
import { UsageError } from '../support/usage-error';
import { prepareCases, type CaseOptions } from './cases';
import type { Case } from '../judge/case';
import { runOwnProgram } from './own-program';
import { suiteParts } from './parts';
import type { LoadProgram } from './references';
import type { Outcome } from '../judge/outcome';
import { runCases } from './run-cases';
import { Runner } from './runner';
import { hasTarget } from './choice';
import { forEachPart } from './target';
import { buildFailure, reportOf, resultOf } from '../judge/results';

export interface CheckOptions extends CaseOptions {
  /** Runs each golden's own program without a child process. */
  inProcess?: boolean;
  /** Cases to run at once. By default, one for each core. */
  jobs?: number;
  /** Runs only every `count`th case, starting with number `index`, from 1. */
  shard?: { index: number; count: number };
  /** Gives each failed case its whole `difference`. */
  verbose?: boolean;
  onProgress?: (done: number, total: number) => void;
}

export async function checkGoldens(
  goldens: readonly Golden[],
  options: CheckOptions,
  load: LoadProgram,
): Promise<Report> {
  const { inProcess, jobs = availableParallelism(), shard, verbose, onProgress } = options;
  if (inProcess && hasTarget(options))
    throw new UsageError(
      "--in-process runs only a golden's own program. Leave it out to check another.",
    );
  const inShard = (_: unknown, index: number): boolean =>
    !shard || index % shard.count === shard.index - 1;
  const all = await prepareCases(goldens, options, load);
  const cases = new Set(all.cases.filter(inShard));
  const leftOutCases = all.leftOut.filter(inShard).map(({ name }) => name);

  const outcomes = new Map<Case, Outcome | Pick<Outcome, 'failure'>>();
  const times = new Map<Case, number>();
  const onCase = (testCase: Case, seconds = 0): void => {
    times.set(testCase, seconds);
    onProgress?.(times.size, cases.size);
  };
  if (hasTarget(options)) {
    await forEachPart(options, suiteParts(all.cases), async (built, part) => {
      const own = part.cases.filter((testCase) => cases.has(testCase));
      if (built instanceof Runner) {
        for (const entry of await runCases(own, built, { jobs, onCase })) outcomes.set(...entry);
        return;
      }
      // The compiler's message is given once.
      for (const each of own) {
        outcomes.set(each, { failure: buildFailure(built, part.settings.file, each === own[0]) });
        onCase(each);
      }
    });
  } else {
    const timed = async (testCase: Case): Promise<void> => {
      const startedAt = performance.now();
      outcomes.set(testCase, await runOwnProgram(testCase, inProcess));
      onCase(testCase, Math.round(performance.now() - startedAt) / 1000);
    };
    await pMap(cases, timed, { concurrency: jobs });
  }

  const results = [...cases].map((each) =>
    resultOf(each, outcomes.get(each) as Outcome, times.get(each) ?? 0, verbose),
  );
  return reportOf(results, leftOutCases);
}
