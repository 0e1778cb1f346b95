import pMap from 'p-map';
import { mayHaveWarning, numberRules, warningReason } from '../judge/causes/suite-reasons';
import type { Mistake } from '../explain/mistake';
import { lazy } from '../support/lazy';
import { isVisible, type Case } from './cases';
import { lastNewlineReasons } from './last-newline';
import { runCase, type Outcome } from './run-case';
import type { Runner } from './runner';

interface Pace {
  jobs: number;
  onCase?: ((testCase: Case, outcome: Outcome, seconds: number) => void) | undefined;
}

/** Runs one program's cases, and adds the reasons that only several of them, or the compiler, can give. */
export async function runCases(
  cases: readonly Case[],
  runner: Runner,
  { jobs, onCase }: Pace,
): Promise<Map<Case, Outcome>> {
  const { code, warnings } = runner.program;
  const warned = lazy(async () => (await warnings?.()) ?? []);
  const outcomes = new Map<Case, Outcome>();
  const timed = async (testCase: Case): Promise<void> => {
    const startedAt = performance.now();
    const outcome = await runCase(testCase, runner);
    outcomes.set(testCase, outcome);
    onCase?.(testCase, outcome, Math.round(performance.now() - startedAt) / 1000);
  };

  // Hidden cases run last and apart, so that nothing of them can reach a visible one's output or hint.
  for (const group of [cases.filter(isVisible), cases.filter((each) => !isVisible(each))]) {
    await pMap(group, timed, { concurrency: jobs });
    const failures = group.flatMap((testCase) => outcomes.get(testCase)?.failure ?? []);
    const rules = numberRules(
      failures.flatMap(({ mistakes }) => mistakes),
      code,
    );
    const needNewline = await lastNewlineReasons(group, outcomes, runner);
    for (const failure of failures) {
      const explain = (mistake: Mistake, reason: string | undefined): void => {
        if (!reason) return;
        if (failure.hint === mistake.hint) failure.hint += ` ${reason}`;
        mistake.hint += ` ${reason}`;
      };
      if (needNewline.has(failure)) {
        explain(
          failure.mistakes.find(({ kind }) => kind !== 'presentation') as Mistake,
          needNewline.get(failure),
        );
        continue;
      }
      for (const mistake of failure.mistakes) explain(mistake, rules.get(mistake.signature));
      const suspect = failure.mistakes.find(mayHaveWarning);
      if (code && suspect) explain(suspect, warningReason(await warned(), suspect, code));
    }
  }
  return outcomes;
}
