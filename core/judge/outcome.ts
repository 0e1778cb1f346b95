// From trials to failures. Nothing here runs a program.
import { goldenSlip } from './compare/golden-slips';
import type { Evidence } from './explain/evidence';
import { failuresIn } from './explain/failures';
import type { Failure } from './explain/mistake';
import { assess } from './key/assess';
import type { Assessment } from './key/assessment';
import { CaseKey } from './key/case-key';
import type { Run } from './run';
import type { CompilerWarning, Source } from './source';
import type { Expected } from './expected';
import { withoutNewline } from './transcript/transcript';
import { type Case, feedOf } from './case';
import { trialOf, type Trial } from './trial';

/** What came of one case. */
export interface Outcome extends Pick<Trial, 'run' | 'expected'> {
  failure: Failure | undefined;
}

/** A class is put to the same cases, so each is read once. */
const keys = new WeakMap<Expected, Map<string | undefined, CaseKey>>();

export function keyFor(
  testCase: Case,
  expected: Expected = testCase.golden,
  written?: string,
): CaseKey {
  const own = keys.get(expected) ?? new Map<string | undefined, CaseKey>();
  keys.set(expected, own);
  const known = own.get(written);
  if (known) return known;
  const suite = testCase.peers().key(feedOf(testCase) === 'pipe', written);
  const key = new CaseKey(suite, expected);
  own.set(written, key);
  return key;
}

/** The verdict on each finding of each trial. A mistake that `earlier` has keeps its verdict. */
export function assessTrials(
  trials: readonly Trial[],
  earlier?: readonly Assessment[],
): Assessment[][] {
  if (trials.every(({ findings }) => findings.length === 0)) return trials.map(() => []);
  const runs = trials.map(({ testCase, expected, findings, hasDraws = false, run }) => ({
    findings,
    hasDraws,
    said: () => withoutEchoes(run),
    key: (written?: string) => keyFor(testCase, expected, written),
  }));
  return assess(runs, earlier);
}

/** The words that a run printed, without those that were typed. */
function withoutEchoes({ output, inputs }: Run): string {
  const typed = new Set(inputs.flatMap(({ text }) => withoutNewline(text).split(' ')));
  return String([...new Set(output.split(/\s+/))].filter((word) => !typed.has(word)));
}

export function explainTrials(
  trials: readonly Trial[],
  assessments: readonly Assessment[][],
  source?: Source,
  warnings?: readonly CompilerWarning[],
): Outcome[] {
  const cases = trials.map((trial, index) => ({
    assessed: blameGoldenSlip(trial, assessments[index] ?? [], source),
    evidence: evidenceOf(trial, source),
  }));
  const failures = failuresIn(cases, warnings);
  return trials.map(({ run, expected }, index) => ({ run, expected, failure: failures[index] }));
}

/** For a run that is judged alone. */
export function judgeRun(testCase: Case, run: Run, source?: Source): Outcome {
  const trials = [trialOf(testCase, run)];
  return explainTrials(trials, assessTrials(trials), source)[0] as Outcome;
}

/** Where a slip in the golden explains the findings, it replaces them. */
function blameGoldenSlip(trial: Trial, own: Assessment[], source?: Source): Assessment[] {
  const { testCase, expected, run, rules } = trial;
  const shownBy = own[0]?.finding;
  const goldens = (): readonly Expected[] => testCase.peers().known;
  const problem =
    shownBy && goldenSlip(expected, run, { rules, literals: source?.literals ?? [], goldens });
  if (!problem) return own;
  return [{ finding: { type: 'golden', problem, shownBy }, verdict: 'wrong', signature: 'golden' }];
}

function evidenceOf(trial: Trial, source: Source | undefined): Evidence {
  const { golden, dialogue, peers } = trial.testCase;
  const isWithoutInput = trial.findings.length > 0 && golden.inputs.length === 0;
  return {
    ...trial,
    source,
    isSeeded: golden.meta.seed !== undefined && !dialogue,
    isAloneWithoutInput: isWithoutInput && peers().known.some(({ inputs }) => inputs.length > 0),
  };
}
