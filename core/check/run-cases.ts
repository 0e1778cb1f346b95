// Run every case, run again where that is needed, assess, explain.
import pMap from 'p-map';
import { warningsFor } from '../judge/explain/run-reasons';
import type { Assessment } from '../judge/key/assessment';
import { lazy } from '../support/lazy';
import { runUnrequestedCases } from './again/other-cases';
import { withSecondLooks } from './again/second-looks';
import { isShortcutWrong } from './again/shortcut';
import type { Case } from '../judge/case';
import { isVisible } from '../judge/golden';
import { assessTrials, judgeRun, explainTrials, type Outcome } from '../judge/outcome';
import type { Runner } from './runner';
import { trialOf, type Trial } from '../judge/trial';

interface Pace {
  jobs: number;
  /** Called as each case ends. Its outcome `soFar` may still change in the light of the others. */
  onCase?: ((testCase: Case, seconds: number, soFar: () => Outcome) => void) | undefined;
  /** Leaves out the cases that were not asked for, and the compiler, where nobody reads why. */
  isBrief?: boolean;
}

export async function runCases(
  cases: readonly Case[],
  runner: Runner,
  { jobs, onCase, isBrief }: Pace,
): Promise<Map<Case, Outcome>> {
  const { source: code, warnings } = runner.program;
  const warned = lazy(async () => warnings?.());
  async function timed(testCase: Case): Promise<Trial> {
    const startedAt = performance.now();
    const run = await runner.run(testCase);
    const seconds = Math.round(performance.now() - startedAt) / 1000;
    onCase?.(testCase, seconds, () => judgeRun(testCase, run, code));
    return trialOf(testCase, run);
  }

  const outcomes = new Map<Case, Outcome>();
  let [seen, earlier]: [Trial[], Assessment[]] = [[], []];
  // Hidden cases run last and apart, so that nothing of them can reach a visible one's output or hint.
  // For the same reason, a shortcut that only a hidden case faults is left only for the hidden ones.
  for (const group of [cases.filter(isVisible), cases.filter((each) => !isVisible(each))]) {
    const judge = (some: readonly Trial[]): Assessment[][] =>
      assessTrials([...some, ...seen], earlier).slice(0, some.length);
    let trials = await pMap(group, timed, { concurrency: jobs });
    let verdicts = judge(trials);
    if (await isShortcutWrong(trials, verdicts, runner, jobs)) {
      runner.leaveShortcut();
      verdicts = judge((trials = await pMap(group, timed, { concurrency: jobs })));
    }
    const looked = await withSecondLooks(trials, verdicts, runner);
    const witnesses = isBrief
      ? []
      : await runUnrequestedCases([...trials, ...seen], verdicts, runner);
    if (witnesses.length > 0 || looked.some((each, at) => each !== trials[at]))
      verdicts = judge([...looked, ...witnesses]).slice(0, looked.length);

    const asked = !isBrief && verdicts.flat().some(warningsFor) ? await warned() : [];
    for (const [index, outcome] of explainTrials(looked, verdicts, code, asked).entries())
      outcomes.set(group[index] as Case, outcome);
    [seen, earlier] = [looked, verdicts.flat()];
  }
  return outcomes;
}

export async function runCase(testCase: Case, runner: Runner): Promise<Outcome> {
  const outcomes = await runCases([testCase], runner, { jobs: 1, isBrief: true });
  return outcomes.get(testCase) as Outcome;
}
