import { availableParallelism } from 'node:os';
import pMap from 'p-map';
import type { Case } from '../judge/case';
import type { Golden } from '../judge/golden';
import type { CaseResult, Report } from '../judge/report/report';
import { reportOf } from '../judge/results';
import { groupBy } from '../support/group-by';
import { UsageError } from '../support/usage-error';
import { prepareCases, type CaseOptions, type LoadProgram } from './cases';
import { checkParts, type Checking } from './check-parts';
import { modelOf } from './model';
import { checkOwnProgram } from './own-program';
import { suiteParts, type Part } from './parts';
import { hasTarget, openTarget } from './target';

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

/** Checks the program that was named. With none, it checks each golden's model, or else its own program. */
export async function checkSuite(
  goldens: readonly Golden[],
  options: CheckOptions,
  load: LoadProgram,
): Promise<Report> {
  const reports: Report[] = [];
  for (const [solution, own] of groupBySolution(goldens, options))
    reports.push(await checkGoldens(own, { ...options, solution }, load));
  const ran = reports.flatMap((report) => report.ran ?? []);
  const whole = reportOf(
    reports.flatMap(({ cases }) => cases),
    reports.flatMap(({ leftOutCases }) => leftOutCases),
  );
  return ran.length > 0 ? { ...whole, ran } : whole;
}

/** The goldens, by the solution that each is put to. It is undefined for a command, and for their own program. */
export function groupBySolution(
  goldens: readonly Golden[],
  options: CheckOptions,
): Map<string | undefined, Golden[]> {
  const isInProcess = options.inProcess || options.program !== undefined;
  if (isInProcess && hasTarget(options))
    throw new UsageError(
      "--in-process runs only a golden's own program. Leave it out to check another.",
    );
  return groupBy(goldens, ({ settings }) =>
    isInProcess || hasTarget(options) ? options.solution : modelOf(settings),
  );
}

async function checkGoldens(
  goldens: readonly Golden[],
  options: CheckOptions,
  load: LoadProgram,
): Promise<Report> {
  const { jobs = availableParallelism(), shard, verbose, onProgress } = options;
  const isInShard = (_: unknown, index: number): boolean =>
    !shard || index % shard.count === shard.index - 1;
  const all = await prepareCases(goldens, options, load);
  const cases = all.cases.filter(isInShard);
  const leftOut = all.leftOut.filter(isInShard).map(({ name }) => name);
  const checking = { jobs, verbose, onProgress };
  if (!hasTarget(options)) return reportOf(await checkOwn(cases, options, checking), leftOut);

  // A program is built as for the whole suite, so that every shard runs the same file.
  const parts = suiteParts(all.cases);
  const due = new Set(cases);
  const wholeOf = new Map<Part, Part>(
    parts.map((part) => [{ ...part, cases: part.cases.filter((each) => due.has(each)) }, part]),
  );
  const target = await openTarget(options, parts);
  try {
    const build = (part: Part): ReturnType<typeof target.build> =>
      target.build(wholeOf.get(part) ?? part);
    const results = await checkParts([...wholeOf.keys()], build, checking);
    const inOrder = cases.map((each) => results.get(each) as CaseResult);
    return { ...reportOf(inOrder, leftOut), ran: [...target.chosenFiles] };
  } finally {
    target.close();
  }
}

function checkOwn(
  cases: readonly Case[],
  options: CheckOptions,
  { jobs, onProgress }: Checking,
): Promise<CaseResult[]> {
  let done = 0;
  const checkOne = (testCase: Case): Promise<CaseResult> =>
    checkOwnProgram(testCase, options).finally(() => onProgress?.(++done, cases.length));
  return pMap(cases, checkOne, { concurrency: jobs });
}
