import { availableParallelism } from 'node:os';
import pMap from 'p-map';
import { sideBySide, type Row } from '../compare/side-by-side';
import { failureOf, runMistake, type Failure } from '../explain/mistake';
import { fileScreensOf, isBinary, screensOf } from '../compare/verdict';
import type { CaseResult, Report } from '../report/report';
import type { FailedBuild } from '../solution/built-program';
import type { Golden } from '../suite/golden';
import { UsageError } from '../support/usage-error';
import { withoutNewline } from '../transcript/transcript';
import { isVisible, prepareCases, type Case, type CaseOptions } from './cases';
import { runOwnProgram } from './own-program';
import { suiteParts } from './parts';
import type { LoadProgram } from './references';
import type { Outcome } from './run-case';
import { runCases } from './run-cases';
import { Runner } from './runner';
import { forEachPart, hasTarget } from './target';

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

  const ended = new Map<Case, { outcome: Outcome | Pick<Outcome, 'failure'>; seconds: number }>();
  const onCase = (testCase: Case, outcome: Pick<Outcome, 'failure'>, seconds = 0): void => {
    ended.set(testCase, { outcome, seconds });
    onProgress?.(ended.size, cases.size);
  };
  if (hasTarget(options)) {
    await forEachPart(options, suiteParts(all.cases), async (built, part) => {
      const own = part.cases.filter((testCase) => cases.has(testCase));
      if (built instanceof Runner) await runCases(own, built, { jobs, onCase });
      // The compiler's message is given once.
      else
        own.forEach((each, index) =>
          onCase(each, { failure: buildFailure(built, part.settings.file, index === 0) }),
        );
    });
  } else {
    const timed = async (testCase: Case): Promise<void> => {
      const startedAt = performance.now();
      onCase(
        testCase,
        await runOwnProgram(testCase, inProcess),
        Math.round(performance.now() - startedAt) / 1000,
      );
    };
    await pMap(cases, timed, { concurrency: jobs });
  }

  const results = [...cases].map((testCase) => {
    const { outcome, seconds } = ended.get(testCase) ?? {
      outcome: { failure: undefined },
      seconds: 0,
    };
    return resultOf(testCase, outcome, seconds, verbose);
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

/** A failed build as the failure of each case that it costs. */
export function buildFailure({ hint, detail }: FailedBuild, file = '', hasDetail = true): Failure {
  const mistake = runMistake({ cause: 'build', hint, ...(hasDetail && detail && { detail }) });
  return failureOf([{ ...mistake, signature: `build ${file}` }]);
}

function resultOf(
  testCase: Case,
  outcome: Outcome | Pick<Outcome, 'failure'>,
  seconds: number,
  verbose = false,
): CaseResult {
  const { name, label: file, inputFile } = testCase.golden;
  const { failure } = outcome;
  const guessed = 'run' in outcome && outcome.run.wasGuessed && { waitsUnseen: true };
  if (!failure) return { name, status: 'passed', file, seconds, ...guessed };
  if (failure.mistakes[0]?.suspectsGolden && !inputFile)
    throw new UsageError(`${file}:${failure.line}: ${failure.hint}`);
  const { hint } = testCase.settings;
  return {
    ...{ name, status: 'failed', file, seconds, ...failure, ...guessed },
    ...(hint && isVisible(testCase) && { instructorHint: hint }),
    ...(verbose && 'run' in outcome && { difference: differenceOf(testCase, outcome) }),
  };
}

/** The whole dialogue beside the golden's, and then each written file beside the expected one. */
export function differenceOf({ settings, golden }: Case, { expected, run }: Outcome): Row[] {
  const seen = expected.inputs.filter(
    (_, index) => !expected.inputFile && (run.inputs[index]?.seen ?? true),
  );
  return [
    ...sideBySide(
      screensOf(expected, run, settings),
      seen.map(({ text }) => withoutNewline(text)),
    ),
    ...golden.attached.writes.flatMap((file) => {
      const found = run.written?.[file.name];
      if (!found || !('text' in found) || isBinary(file.bytes)) return [];
      const title = `(the file ${file.name})`;
      const rows = sideBySide(fileScreensOf(file, found.text, settings), []);
      return [{ isSame: true, expected: title, got: title }, ...rows];
    }),
  ];
}
