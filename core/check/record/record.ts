import { withoutCarriageReturns } from '../../execute/dialogue/without-cr';
import type { Case } from '../../judge/case';
import { requireRepeated, runInProcess, startInProcess } from '../../judge/draws/in-process';
import type { Run } from '../../judge/run';
import type { FrontMatter } from '../../judge/transcript/transcript';
import type { Program } from '../../runtime/program';
import type { Player } from '../runner';

/** The person, or the file, at the other end of a recording. */
export interface User {
  show(text: string): void;
  /** A line with its newline, or undefined at the end of input. */
  type(): Promise<string | undefined>;
}

export async function recordReference(
  program: Program,
  meta: FrontMatter,
  user: User,
): Promise<Run> {
  const { run, answer, firstQuestion } = startInProcess(program, meta, user.show);
  let question = firstQuestion;
  while (question) question = answer(await user.type());
  requireRepeated(program, run, runInProcess(program, meta, run.inputs));
  return run;
}

/** Starts the model as for `testCase`, and lets `user` type in place of the golden. */
export async function recordModel(model: Player, testCase: Case, user: User): Promise<Run> {
  const run = await model.play(testCase, {
    feed: 'turns',
    makesGolden: true,
    onOutput: user.show,
    typist: { allLines: () => [], progress: () => 'unknown', next: user.type },
  });
  return asRecorded(run, testCase);
}

/** Runs the model again on the lines of an earlier run, with `env` added to its environment. */
export async function repeatRun(
  model: Player,
  testCase: Case,
  { output, inputs }: Run,
  env?: Record<string, string>,
): Promise<Run> {
  const golden = { ...testCase.golden, output, inputs };
  const play = async (makesGolden: boolean): Promise<Run> =>
    asRecorded(await model.play({ ...testCase, golden }, { env, makesGolden }), testCase);
  const quick = await play(false);
  // It may have been typed at too early, which is no difference of the model's.
  if (quick.output === output) return { ...quick, inputs };
  return quick.wasGuessed ? play(true) : quick;
}

export function asRecorded(run: Run, { settings }: Case): Run {
  return settings.stripTrailingCr ? withoutCarriageReturns(run) : run;
}
