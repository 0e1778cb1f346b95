import { converse } from '../run/converse';
import { startInProcess } from '../run/in-process';
import type { Run } from '../run/run';
import type { BuiltProgram } from '../process/running';
import type { Program } from '../runtime/program';
import type { Limits } from '../suite/settings';
import type { FrontMatter } from '../transcript/transcript';
import { DEFAULT_FEED } from './run-case';

/** The person, or the file, at the other end of a recording. */
export interface User {
  show(text: string): void;
  /** A line with its newline, or undefined at the end of input. */
  type(): Promise<string | undefined>;
}

export async function recordProgram(program: Program, meta: FrontMatter, user: User): Promise<Run> {
  const { run, answer, firstQuestion } = startInProcess(program, meta, user.show);
  for (let asked = firstQuestion; asked;) asked = answer(await user.type());
  return run;
}

export function recordTarget(
  target: BuiltProgram,
  meta: FrontMatter,
  limits: Limits,
  user: User,
): Promise<Run> {
  return converse(target, {
    meta,
    limits,
    feed: DEFAULT_FEED,
    onOutput: user.show,
    typist: {
      allLines: () => [],
      // With no golden to go by, silence may mean that a prompt is still to come.
      progress: ({ recent }) => (recent === '' ? 'partial' : 'unknown'),
      next: user.type,
    },
  });
}
