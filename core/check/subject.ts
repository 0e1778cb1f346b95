import type { Failure } from '../judge/failure';
import { userCommandTarget } from '../solution/command';
import { BuildError } from '../solution/language';
import { EarlyStop } from '../run/early-stop';
import { buildSolution, entryOf } from '../solution/build';
import { readSolution } from '../solution/solution-files';
import type { BuiltProgram } from '../process/running';
import { BuildTools } from '../solution/build-tools';
import { UsageError } from '../support/usage-error';

/** What the user asked to run. With neither, each golden's own program runs. */
export interface TargetChoice {
  /** A source file or folder, which is built first. */
  solution?: string | undefined;
  /** A command and its arguments, run as they are. */
  command?: readonly string[] | undefined;
  /** Starts a new JVM for every case. */
  fresh?: boolean | undefined;
}

/** A program under test, and what has been learnt of it. */
export interface Subject {
  target: BuiltProgram;
  earlyStop: EarlyStop;
}

export interface Unbuilt {
  failure: Failure;
}

/** Builds what was chosen, gives it to `use`, and clears it away. */
export async function withSubject<T>(
  { solution, command, fresh }: TargetChoice,
  likelyNames: readonly string[],
  use: (subject: Subject | Unbuilt | undefined) => Promise<T>,
): Promise<T> {
  if (solution !== undefined && command)
    throw new UsageError('Give --solution or -- COMMAND, not both.');
  if (solution === undefined) return use(command && subjectOf(userCommandTarget(command)));
  const tools = new BuildTools({ fresh });
  try {
    const files = readSolution(solution);
    return await withBuilt(buildSolution(files, entryOf(files, likelyNames), tools), use);
  } finally {
    tools.close();
  }
}

export async function withBuilt<T>(
  building: Promise<BuiltProgram>,
  use: (subject: Subject | Unbuilt) => Promise<T>,
): Promise<T> {
  let target: BuiltProgram;
  try {
    target = await building;
  } catch (error) {
    if (!(error instanceof BuildError)) throw error;
    const detail = error.detail.trim();
    return use({ failure: { cause: 'build', hint: error.message, ...(detail && { detail }) } });
  }
  try {
    return await use(subjectOf(target));
  } finally {
    target.close?.();
  }
}

export function subjectOf(target: BuiltProgram): Subject {
  return { target, earlyStop: new EarlyStop() };
}
