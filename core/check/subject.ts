import type { Failure } from '../judge/failure';
import { userCommandTarget } from '../run/command-target';
import { BuildError } from '../run/languages/language';
import { Patience } from '../run/patience';
import { buildSolution, entryOf } from '../run/solution';
import { readSolution } from '../run/solution-files';
import type { Target } from '../run/target';
import { Toolbox } from '../run/toolbox';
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
  target: Target;
  patience: Patience;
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
  const toolbox = new Toolbox({ fresh });
  try {
    const files = readSolution(solution);
    return await withBuilt(buildSolution(files, entryOf(files, likelyNames), toolbox), use);
  } finally {
    toolbox.close();
  }
}

export async function withBuilt<T>(
  building: Promise<Target>,
  use: (subject: Subject | Unbuilt) => Promise<T>,
): Promise<T> {
  let target: Target;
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

export function subjectOf(target: Target): Subject {
  return { target, patience: new Patience() };
}
