import { BuildTools } from '../solution/build-tools';
import type { FailedBuild } from '../solution/built-program';
import { userCommandProgram } from '../solution/command';
import { readSolution } from '../solution/files/read-solution';
import { UsageError } from '../support/usage-error';
import { buildPart, closeIfBuilt } from './build-part';
import { mentionedIn, type Part } from './parts';
import { Runner } from './runner';

/** What the user asked to run. With neither, each golden's own program runs. */
export interface TargetChoice {
  /** A source file or folder, which is built first. */
  solution?: string | undefined;
  /** A command and its arguments, run as they are. */
  command?: readonly string[] | undefined;
  /** Starts a new JVM for every case. */
  fresh?: boolean | undefined;
  /** Whether a case is cut short where the program has hung twice before. It is, unless this is false. */
  stopEarly?: boolean | undefined;
}

export function hasTarget({ solution, command }: TargetChoice): boolean {
  return solution !== undefined || command !== undefined;
}

/** Builds what was chosen for each part in turn, gives it to `use`, and clears it away. */
export async function forEachPart(
  {
    solution: path,
    command,
    fresh,
    stopEarly = true,
    tools: shared,
  }: TargetChoice & { tools?: BuildTools },
  parts: readonly Part[],
  use: (built: Runner | FailedBuild, part: Part) => Promise<void>,
): Promise<void> {
  if (path !== undefined && command)
    throw new UsageError('Give --solution or -- COMMAND, not both.');
  if (path === undefined) {
    if (!command) throw new UsageError('Say what to test, with --solution FILE or -- COMMAND.');
    const runner = new Runner(userCommandProgram(command), { stopEarly });
    for (const part of parts) await use(runner, part);
    return;
  }

  const goldens = parts.flatMap(({ cases }) => cases.map(({ golden }) => golden));
  const solution = await readSolution(path, mentionedIn(goldens).join('\n'));
  // An object's default text holds its hash code, which a warm JVM would change.
  const tools = shared ?? new BuildTools({ fresh: fresh || goldens.some(showsHashCode) });
  try {
    for (const part of parts) {
      const built = await buildPart(solution, part, tools, { stopEarly });
      await use(built, part).finally(() => closeIfBuilt(built));
    }
  } finally {
    if (!shared) tools.close();
  }
}

export function showsHashCode({ output }: { output: string }): boolean {
  return /[\w;]@[\da-f]{5,8}\b(?![.@])/.test(output);
}
