import { isOnlyPresentation } from '../judge/failure';
import type { Case } from './cases';
import { judgeCase, type Outcome } from './run-case';
import { Runner } from './runner';

export const NEEDS_LAST_NEWLINE =
  'This input has no newline after its last line. With one added, your program gets every such case right, so treat the end of the input (EOF) as the end of a line too.';

/** The failed cases whose input lacks its last newline, if with one the program gets all such cases right. */
export async function casesNeedingNewline(
  cases: readonly Case[],
  outcomes: ReadonlyMap<Case, Outcome>,
  { program }: Runner,
): Promise<Case[]> {
  const isWrong = (outcome?: Outcome): boolean =>
    outcome?.failure !== undefined && !isOnlyPresentation(outcome.failure);
  const lacking = cases.filter(
    ({ golden, dialogue }) => !dialogue && golden.inputs.at(-1)?.text.endsWith('\n') === false,
  );
  const wrong = lacking.filter((testCase) => isWrong(outcomes.get(testCase)));
  if (wrong.length === 0) return [];
  for (const testCase of new Set([...wrong, ...lacking])) {
    const ended = withLastNewline(testCase);
    const run = await new Runner(program).runAnew(ended);
    if (isWrong(judgeCase(ended, run, program.code))) return [];
  }
  return wrong;
}

function withLastNewline({ golden, settings, ...rest }: Case): Case {
  const inputs = golden.inputs.map((input) =>
    input.text.endsWith('\n') ? input : { ...input, text: `${input.text}\n` },
  );
  // Only a hint rests on this run, so an endless loop is not waited for twice.
  const timeout = Math.min(settings.timeout, 1);
  return { ...rest, golden: { ...golden, inputs }, settings: { ...settings, timeout } };
}
