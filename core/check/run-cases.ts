// The one way from cases to outcomes: run each, run again where that is called for, assess, explain.
import pMap from 'p-map';
import type { Case } from '../judge/case';
import { mayWarningExplain } from '../judge/explain/run-reasons';
import { explainTrials, judgeRun, type Outcome } from '../judge/outcome';
import { assessRound, splitIntoRounds, type Round } from '../judge/rounds';
import { trialOf, type Trial } from '../judge/trial';
import { lazy } from '../support/lazy';
import { runUnrequestedCases } from './again/peers';
import { retryFailures } from './again/retries';
import { isShortcutWrong } from './again/shortcut';
import type { Runner } from './runner';

export interface Pace {
  jobs: number;
  /** Called as each case ends. Its outcome `soFar` may still change in the light of the others. */
  onCase?: ((testCase: Case, seconds: number, soFar: () => Outcome) => void) | undefined;
  /** Runs no case that was not asked for, and does not ask the compiler for warnings. */
  isBrief?: boolean | undefined;
  /** Only for a search among many cases, whose finds are confirmed before anybody hears of them. */
  trustsShortcut?: boolean | undefined;
}

export async function runCases(
  cases: readonly Case[],
  runner: Runner,
  pace: Pace,
): Promise<Map<Case, Outcome>> {
  const { source } = runner.program;
  const compilerWarnings = lazy(async () => runner.program.warnings?.());
  const outcomes = new Map<Case, Outcome>();
  let earlier: Round | undefined;
  // Hidden cases run last and apart, so that nothing of them can reach a visible one's output or hint.
  // For the same reason, a shortcut that only a hidden case faults is left only for the hidden ones.
  for (const group of splitIntoRounds(cases)) {
    if (group.length === 0) continue;
    const round = await playRound(group, earlier, runner, pace);
    const needsWarnings = !pace.isBrief && round.assessments.flat().some(mayWarningExplain);
    const warnings = needsWarnings ? await compilerWarnings() : [];
    const explained = explainTrials(round.trials, round.assessments, source, warnings);
    for (const [index, outcome] of explained.entries()) outcomes.set(group[index] as Case, outcome);
    earlier = round;
  }
  return outcomes;
}

/** One case by itself, and briefly. */
export async function runCase(
  testCase: Case,
  runner: Runner,
  pace: Pick<Pace, 'trustsShortcut'> = {},
): Promise<Outcome> {
  const outcomes = await runCases([testCase], runner, { ...pace, jobs: 1, isBrief: true });
  return outcomes.get(testCase) as Outcome;
}

async function playRound(
  cases: readonly Case[],
  earlier: Round | undefined,
  runner: Runner,
  { jobs, onCase, isBrief, trustsShortcut }: Pace,
): Promise<Round> {
  async function tryCase(testCase: Case): Promise<Trial> {
    const startedAt = performance.now();
    const run = await runner.run(testCase);
    const soFar = (): Outcome => judgeRun(testCase, run, runner.program.source);
    onCase?.(testCase, secondsSince(startedAt), soFar);
    return trialOf(testCase, run);
  }
  const tryAll = async (): Promise<Round> =>
    assessRound(await pMap(cases, tryCase, { concurrency: jobs }), earlier);

  // Asked now, since another caller may leave the shortcut while these cases still take it.
  const needsConfirming = runner.hasShortcut() && !trustsShortcut;
  let round = await tryAll();
  if (needsConfirming && (await isShortcutWrong(round, runner, jobs))) {
    runner.leaveShortcut();
    round = await tryAll();
  }
  const trials = await retryFailures(round, runner);
  const witnesses = isBrief ? [] : await runUnrequestedCases(round, earlier, runner);
  const hasNews = witnesses.length > 0 || trials.some((each, at) => each !== round.trials[at]);
  return hasNews ? assessRound(trials, earlier, witnesses) : round;
}

export function secondsSince(startedAt: number): number {
  return Math.round(performance.now() - startedAt) / 1000;
}
