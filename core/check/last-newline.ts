import { isOnlyPresentation, type Failure } from '../explain/mistake';
import type { Case } from './cases';
import { judgeCase, type Outcome } from './run-case';
import { Runner } from './runner';

const LACKS = 'This input has no newline after its last line. With one added, your program';
const ADVICE = 'so let a line also end where the input does.';

/** A reason for each failed case whose input lacks its last newline, if with one all such cases are right, or at least end. */
export async function lastNewlineReasons(
  cases: readonly Case[],
  outcomes: ReadonlyMap<Case, Outcome>,
  { program }: Runner,
): Promise<Map<Failure | undefined, string>> {
  const isWrong = (outcome?: Outcome): boolean =>
    outcome?.failure !== undefined && !isOnlyPresentation(outcome.failure);
  const limitOf = (testCase: Case): string | undefined => outcomes.get(testCase)?.run.limit;
  const reasons = (some: readonly Case[], does: string): Map<Failure | undefined, string> =>
    new Map(some.map((each) => [outcomes.get(each)?.failure, `${LACKS} ${does}, ${ADVICE}`]));
  const lacking = cases.filter(
    ({ golden, dialogue }) => !dialogue && golden.inputs.at(-1)?.text.endsWith('\n') === false,
  );
  const wrong = lacking.filter((testCase) => isWrong(outcomes.get(testCase)));
  const endless = wrong.filter(limitOf);
  if (wrong.length === 0) return new Map();

  let [areRight, doPass] = [true, true];
  let doEnd = endless.some((testCase) => limitOf(testCase) !== 'stopped-early');
  for (const testCase of new Set([...endless, ...wrong, ...lacking])) {
    const wasEndless = endless.includes(testCase);
    if (!areRight && !(doEnd && wasEndless)) break;
    const ended = withLastNewline(testCase);
    const run = await new Runner(program).runAnew(ended);
    const outcome = judgeCase(ended, run, program.code);
    areRight &&= !isWrong(outcome);
    doPass &&= !outcome.failure;
    doEnd &&= !(wasEndless && run.limit);
  }
  return areRight
    ? reasons(wrong, doPass ? 'passes every such case' : 'differs only in wording or layout')
    : reasons(doEnd ? endless : [], 'comes to an end');
}

function withLastNewline({ golden, settings, ...rest }: Case): Case {
  const inputs = golden.inputs.map((input) =>
    input.text.endsWith('\n') ? input : { ...input, text: `${input.text}\n` },
  );
  // Only a hint rests on this run, so an endless loop is not waited for twice.
  const timeout = Math.min(settings.timeout, 1);
  return { ...rest, golden: { ...golden, inputs }, settings: { ...settings, timeout } };
}
