import type { Case } from '../judge/case';
import type { Golden } from '../judge/golden';
import type { CaseResult } from '../judge/report/report';
import type { FailedBuild } from '../judge/source';
import { lazy } from '../support/lazy';
import { closeIfBuilt } from './best-build';
import { prepareCases, type LoadProgram } from './cases';
import { groupBySolution, type CheckOptions } from './check';
import { checkPart } from './check-parts';
import { checkOwnProgram } from './own-program';
import { suiteParts } from './parts';
import type { Runner } from './runner';
import { hasTarget, openTarget, type Target } from './target';

/** A check whose cases are asked for one at a time, as a test runner does. */
export interface OpenCheck {
  /** Runs this golden's case and no other. Undefined for one that is left out (scope: replica). */
  check(golden: Golden): Promise<CaseResult | undefined>;
  close(): void;
}

/** Each program is built when its first case is asked for, and kept until the check is closed. */
export async function openCheck(
  goldens: readonly Golden[],
  options: CheckOptions,
  load: LoadProgram,
): Promise<OpenCheck> {
  const checks = new Map<string, () => Promise<CaseResult | undefined>>();
  const targets: Target[] = [];
  const builds: (Runner | FailedBuild)[] = [];

  function addChecks(cases: readonly Case[], chosen: CheckOptions): void {
    const parts = suiteParts(cases);
    const open = lazy(async () => {
      const target = await openTarget(chosen, parts);
      targets.push(target);
      return target;
    });
    for (const part of parts) {
      const build = lazy(async () => {
        const built = await (await open()).build(part);
        builds.push(built);
        return built;
      });
      for (const testCase of part.cases) {
        checks.set(testCase.golden.id, async () => {
          if (!hasTarget(chosen)) return checkOwnProgram(testCase, chosen);
          const checking = { jobs: 1, isBrief: true, verbose: options.verbose };
          const results = await checkPart({ ...part, cases: [testCase] }, await build(), checking);
          return results[0]?.[1];
        });
      }
    }
  }

  for (const [solution, own] of groupBySolution(goldens, options)) {
    const chosen = { ...options, solution };
    addChecks((await prepareCases(own, chosen, load)).cases, chosen);
  }
  return {
    check: async ({ id }) => checks.get(id)?.(),
    close() {
      builds.splice(0).forEach(closeIfBuilt);
      for (const target of targets.splice(0)) target.close();
    },
  };
}
