import { converse } from '../../execute/dialogue/converse';
import { startInProcess } from '../../judge/draws/in-process';
import type { Run } from '../../judge/run';
import { withoutCarriageReturns } from '../../execute/dialogue/without-cr';
import type { Program } from '../../runtime/program';
import type { BuiltProgram, Launch } from '../../execute/built-program';
import type { CaseSettings } from '../../judge/transcript/settings';
import type { FrontMatter } from '../../judge/transcript/transcript';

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
  for (let asked = firstQuestion; asked;) asked = answer(await user.type());
  return run;
}

export async function recordProgram(
  program: BuiltProgram,
  launch: Partial<Pick<Launch, 'args' | 'seed' | 'files' | 'writes'>>,
  settings: CaseSettings,
  user: User,
): Promise<Run> {
  const run = await converse(program, {
    ...launch,
    settings,
    feed: 'turns',
    onOutput: user.show,
    typist: {
      allLines: () => [],
      // With no golden to go by, silence may mean that a prompt is still to come.
      progress: ({ recent }) => (recent === '' ? 'partial' : 'unknown'),
      next: user.type,
    },
  });
  return settings.stripTrailingCr ? withoutCarriageReturns(run) : run;
}

/** Types these lines again, and looks at nothing. */
export function repeating({ inputs }: Run): User {
  let typed = 0;
  return { show: () => undefined, type: async () => inputs[typed++]?.text };
}
