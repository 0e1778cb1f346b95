// The judge takes cases and runs, and gives a report. It does no I/O, so it runs in a browser too.
import type { Case } from './case';
import { readTrace } from './compare/crashed';
import { explainTrials, type Outcome } from './outcome';
import type { Report } from './report/report';
import { reportOf, resultOf } from './results';
import { assessRound, splitIntoRounds, type Round } from './rounds';
import type { Run } from './run';
import type { CompilerWarning, Source } from './source';
import { trialOf } from './trial';

export { prepareCase, type Case } from './case';
export type { Golden } from './golden';
export { peerFinder } from './peers';
export type { Report } from './report/report';
export type { Run } from './run';
export { sourceOf, type Source } from './source';
export { parseTranscript } from './transcript/parse';
export { withDefaults } from './transcript/settings';

/** `runs` has one program's run of each case, in the same order. */
export function judge(
  cases: readonly Case[],
  runs: readonly Run[],
  source?: Source,
  warnings?: readonly CompilerWarning[],
): Report {
  if (runs.length !== cases.length)
    throw new RangeError(`There are ${cases.length} cases, but ${runs.length} runs.`);
  const traces = source?.traits.traces ?? [];
  const runOf = new Map(cases.map((testCase, at) => [testCase, runs[at] as Run]));
  const outcomes = new Map<Case, Outcome>();
  let round: Round | undefined;
  for (const group of splitIntoRounds(cases)) {
    const trials = group.map((testCase) =>
      trialOf(testCase, readTrace(runOf.get(testCase) as Run, testCase.settings, traces)),
    );
    round = assessRound(trials, round);
    const explained = explainTrials(trials, round.assessments, source, warnings);
    for (const [at, testCase] of group.entries()) outcomes.set(testCase, explained[at] as Outcome);
  }
  return reportOf(cases.map((each) => resultOf(each, outcomes.get(each) as Outcome, 0)));
}
