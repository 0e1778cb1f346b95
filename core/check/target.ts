import { BuildTools } from '../languages/build-tools';
import type { FailedBuild } from '../judge/source';
import { userCommandProgram } from '../languages/commands/command';
import { readSolution } from '../languages/files/read-solution';
import { UsageError } from '../support/usage-error';
import { buildPart, closeIfBuilt } from './build-part';
import type { TargetChoice } from './choice';
import { mentionedIn, type Part } from './parts';
import { Runner } from './runner';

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
