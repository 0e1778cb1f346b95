// What `import ... from 'goldenrun'` gives.
import { checkSuite, type CheckOptions } from '../../core/check/check';
import { pretty } from '../../core/judge/report/pretty';
import type { Report } from '../../core/judge/report/report';
import { findGoldens } from '../../core/suite/find-goldens';
import { checkOptions } from './check-options';
import { serveCases } from './checker-process';
import { loadProgram } from '../load-program';
import { BUNDLED_SUITES } from '../paths';

export type { CheckOptions } from '../../core/check/check';
export type { Cause, Failure, Kind, Mistake } from '../../core/judge/explain/mistake';
export type { CaseResult, Report } from '../../core/judge/report/report';
export { UsageError } from '../../core/support/usage-error';
export { testSuite, type SuiteOptions } from './test-suite';

/** As `goldenrun check`. Rejects with a UsageError where the command would exit with 2. */
export async function check(
  suites: string | readonly string[],
  options: CheckOptions = {},
): Promise<Report> {
  checkOptions(options, 'The options of check');
  return checkSuite(findGoldens([suites].flat(), BUNDLED_SUITES), options, loadProgram);
}

/** A report as `goldenrun check` prints it. */
export function formatReport(report: Report): string {
  return pretty(report);
}

// testSuite starts this very file as the process that checks its cases.
if (require.main === module) serveCases();
