import { availableParallelism } from 'node:os';
import pMap from 'p-map';
import { sideBySide, type Row } from '../compare/side-by-side';
import { failureOf, type Failure } from '../explain/mistake';
import { fileScreensOf, isBinary, isReadSeen, screensOf } from '../compare/verdict';
import type { CaseResult, Report } from '../report/report';
import type { FailedBuild } from '../solution/built-program';
import type { Golden } from '../suite/golden';
import { UsageError } from '../support/usage-error';
import { withoutNewline } from '../transcript/transcript';
import { isVisible, prepareCases, type Case, type CaseOptions } from './cases';
import { runOwnProgram } from './own-program';
import { suiteParts } from './parts';
import type { LoadProgram } from './references';
import type { Outcome } from './outcome';
import { runCases } from './run-cases';
import { Runner } from './runner';
import { hasTarget } from './choice';
import { forEachPart } from './target';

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
  const told = hasDetail && detail && { detail };
  return failureOf([{ cause: 'build', hint, ...told, kind: 'run', signature: `build ${file}` }]);
}

function resultOf(
  testCase: Case,
  outcome: Outcome | Pick<Outcome, 'failure'>,
  seconds: number,
  verbose = false,
): CaseResult {
  const { name, label: file, inputFile } = testCase.golden;
  const { failure } = outcome;
  // An endless loop is not seen to wait either, and that says nothing of our sight.
  const guessed = 'run' in outcome &&
    outcome.run.wasGuessed &&
    !outcome.run.limit && { waitsUnseen: true };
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
  const seen = expected.inputs.filter((_, index) => isReadSeen(expected, run, index));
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
