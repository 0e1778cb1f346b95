// The judge takes cases and runs, and gives a report. It does no I/O, so it runs in a browser too.
import type { Case } from './case';
import { readTrace } from './compare/crashed';
import { isVisible } from './golden';
import { assessTrials, explainTrials, type Outcome } from './outcome';
import type { Report } from './report/report';
import { reportOf, resultOf } from './results';
import type { Run } from './run';
import type { Source } from './source';
import { trialOf, type Trial } from './trial';

export { prepareCase, type Case } from './case';
export type { Golden } from './golden';
export { peerFinder } from './peers';
export type { Report } from './report/report';
export type { Run } from './run';
export { sourceOf, type Source } from './source';
export { parseTranscript } from './transcript/parse';
export { withDefaults } from './transcript/settings';

/** `runs` has one program's run of each case, in the same order. */
export function judge(cases: readonly Case[], runs: readonly Run[], source?: Source): Report {
  if (runs.length !== cases.length)
    throw new RangeError(`There are ${cases.length} cases, but ${runs.length} runs.`);
  const traces = source?.traits.traces ?? [];
  const trials = cases.map((each, at) =>
    trialOf(each, readTrace(runs[at] as Run, each.settings, traces)),
  );

  // A hidden case is judged in the light of the visible ones, and never the other way round.
  const visible = trials.filter(({ testCase }) => isVisible(testCase));
  const hidden = trials.filter(({ testCase }) => !isVisible(testCase));
  const ofVisible = assessTrials(visible);
  const ofHidden = assessTrials([...hidden, ...visible], ofVisible.flat());
  const explained = [
    ...explainTrials(visible, ofVisible, source),
    ...explainTrials(hidden, ofHidden, source),
  ];

  const outcomes = new Map<Trial, Outcome | undefined>(
    [...visible, ...hidden].map((trial, at) => [trial, explained[at]]),
  );
  return reportOf(
    trials.map((trial) => resultOf(trial.testCase, outcomes.get(trial) as Outcome, 0)),
  );
}
