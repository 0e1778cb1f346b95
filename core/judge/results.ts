// From outcomes to a report.
import { UsageError } from '../support/usage-error';
import type { Case } from './case';
import { sideBySide, type Row } from './compare/side-by-side';
import { fileScreensOf, isBinary, isReadSeen, screensOf } from './compare/verdict';
import { failureOf, type Failure } from './explain/mistake';
import { isVisible } from './golden';
import type { Outcome } from './outcome';
import type { CaseResult, Report } from './report/report';
import type { FailedBuild } from './source';
import { withoutNewline } from './transcript/transcript';

export function reportOf(cases: CaseResult[], leftOutCases: string[] = []): Report {
  const passed = cases.filter(({ status }) => status === 'passed').length;
  return {
    passed,
    failed: cases.length - passed,
    leftOut: leftOutCases.length,
    cases,
    leftOutCases,
  };
}

/** A failed build as the failure of each case that it costs. */
export function buildFailure({ hint, detail }: FailedBuild, file = '', hasDetail = true): Failure {
  const told = hasDetail && detail && { detail };
  return failureOf([{ cause: 'build', hint, ...told, kind: 'run', signature: `build ${file}` }]);
}

export function resultOf(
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
    name,
    status: 'failed',
    file,
    seconds,
    ...failure,
    ...guessed,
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
