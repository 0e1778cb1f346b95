import type { Report } from '../judge/report/report';
import type { Golden } from '../judge/golden';
import { groupBy } from '../support/group-by';
import { checkGoldens, type CheckOptions } from './check';
import { modelOf } from './model';
import type { LoadProgram } from './references';
import { hasTarget } from './choice';

/** Checks the program that was named. With none, it checks each golden's model, or else its own program. */
export async function checkSuite(
  goldens: readonly Golden[],
  options: CheckOptions,
  load: LoadProgram,
): Promise<Report> {
  if (hasTarget(options) || options.inProcess) return checkGoldens(goldens, options, load);
  const all: Report = { passed: 0, failed: 0, leftOut: 0, cases: [], leftOutCases: [] };
  for (const [solution, own] of groupBy(goldens, ({ settings }) => modelOf(settings))) {
    const report = await checkGoldens(own, { ...options, solution }, load);
    for (const total of ['passed', 'failed', 'leftOut'] as const) all[total] += report[total];
    all.cases = all.cases.concat(report.cases);
    all.leftOutCases = all.leftOutCases.concat(report.leftOutCases);
  }
  return all;
}
