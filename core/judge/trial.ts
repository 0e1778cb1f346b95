import type { Finding } from './compare/finding';
import { findingsOf } from './compare/findings';
import { compareByReference } from './draws/reference-judge';
import type { Run } from './run';
import type { Expected } from './expected';
import type { CaseSettings } from './transcript/settings';
import { type Case, feedOf } from './case';

/** One run of one case, and all that differs in it. */
export interface Trial {
  testCase: Case;
  run: Run;
  /** The golden, or for a random program what its reference does under the same draws. */
  expected: Expected;
  rules: CaseSettings;
  findings: Finding[];
  hasDraws?: boolean;
  lostAt?: number | undefined;
  withLastNewline?: 'passes' | 'is-right' | 'ends';
}

/** For each case, the trials of up to this many different runs are kept, if they are short. */
const KEPT = { runs: 20, characters: 10_000 };
const trialsByCase = new WeakMap<Case, Map<string, Trial>>();

/** Much of a class prints the same, so equal runs of a case get one and the same trial. */
export function trialOf(testCase: Case, run: Run): Trial {
  const { output } = run;
  if (output === testCase.golden.output || output.length > KEPT.characters)
    return compared(testCase, run);
  const trials = trialsByCase.get(testCase) ?? new Map<string, Trial>();
  const key = JSON.stringify(run);
  const trial = trials.get(key) ?? compared(testCase, run);
  if (trials.size < KEPT.runs) trialsByCase.set(testCase, trials.set(key, trial));
  return trial;
}

function compared(testCase: Case, run: Run): Trial {
  const { golden: expected, settings: rules, dialogue } = testCase;
  if (!dialogue)
    return { testCase, run, expected, rules, findings: findingsOf(expected, run, rules) };
  return {
    testCase,
    run,
    ...compareByReference(dialogue, run, rules, feedOf(testCase) === 'pipe'),
  };
}
