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

export function trialOf(testCase: Case, run: Run): Trial {
  const { golden: expected, settings: rules, dialogue } = testCase;
  if (!dialogue)
    return { testCase, run, expected, rules, findings: findingsOf(expected, run, rules) };
  return {
    testCase,
    run,
    ...compareByReference(dialogue, run, rules, feedOf(testCase) === 'pipe'),
  };
}
