import type { Failure } from '../explain/mistake';
import { judge, type Context } from '../judge/judge';
import { judgeByReference } from '../random/reference-judge';
import type { Expected } from '../compare/verdict';
import type { Run } from '../run/run';
import type { SourceCode } from '../solution/built-program';
import type { Case } from './cases';
import { feedOf, type Runner } from './runner';
import { passesAsSaved, withPipeReason, withoutCreditIfConstant } from './second-looks';

/** What came of one case. */
export interface Outcome {
  run: Run;
  /** The golden, or for a random program what its reference does under the same draws. */
  expected: Expected;
  failure: Failure | undefined;
}

/** One golden's way to its verdict. */
export async function runCase(testCase: Case, runner: Runner): Promise<Outcome> {
  const run = await runner.run(testCase);
  const outcome = judgeCase(testCase, run, runner.program.code);
  if (!outcome.failure) return outcome;
  if (await passesAsSaved(testCase, run, runner)) return { ...outcome, failure: undefined };
  const failure = await withPipeReason(outcome.failure, testCase, run, runner);
  return { ...outcome, failure: await withoutCreditIfConstant(failure, testCase, runner) };
}

export function judgeCase(testCase: Case, run: Run, code?: SourceCode): Outcome {
  const { golden, settings, dialogue, peers } = testCase;
  const context: Context = {
    code,
    goldens: () => peers().goldens,
    wording: (written) => peers().wording(written),
  };
  if (!dialogue) return { run, expected: golden, failure: judge(golden, run, settings, context) };
  return {
    run,
    ...judgeByReference(dialogue, run, settings, feedOf(testCase) === 'pipe', context),
  };
}
