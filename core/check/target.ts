import type { FailedBuild } from '../judge/source';
import type { BuildPlan } from '../languages/lay-out';
import { BuildTools } from '../languages/build-tools';
import { userCommandProgram } from '../languages/commands/command';
import { readSolution } from '../languages/files/read-solution';
import { LANGUAGES } from '../languages/languages';
import { UsageError } from '../support/usage-error';
import { closeIfBuilt } from './best-build';
import { buildPart, playerOf } from './build-part';
import type { Part } from './parts';
import { mentionedIn } from './plans';
import { Runner, type RunnerOptions } from './runner';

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

type TargetOptions = TargetChoice & Pick<RunnerOptions, 'makesGolden'> & { tools?: BuildTools };

/** A solution or a command, ready to be built for each part of a suite. */
export interface Target {
  build(part: Part): Promise<Runner | FailedBuild>;
  /** Where a folder was given, the files in it that were taken to start the programs. */
  chosenFiles: ReadonlySet<string>;
  close(): void;
}

export function hasTarget({ solution, command }: TargetChoice): boolean {
  return solution !== undefined || command !== undefined;
}

export async function openTarget(options: TargetOptions, parts: readonly Part[]): Promise<Target> {
  const { solution: path, command, fresh, stopEarly = true, makesGolden } = options;
  const chosenFiles = new Set<string>();
  if (path !== undefined && command)
    throw new UsageError('Give --solution or -- COMMAND, not both.');
  if (path === undefined) {
    if (!command) throw new UsageError('Say what to test, with --solution FILE or -- COMMAND.');
    const runner = new Runner(playerOf(userCommandProgram(command)), { stopEarly, makesGolden });
    return { build: async () => runner, chosenFiles, close: () => undefined };
  }

  const goldens = parts.flatMap(({ cases }) => cases.map(({ golden }) => golden));
  const solution = await readSolution(path, mentionedIn(goldens).join('\n'));
  const tools = options.tools ?? new BuildTools({ fresh: fresh || goldens.some(needsFreshStart) });
  const onPlan = ({ file }: BuildPlan): void => {
    if (file && !solution.named) chosenFiles.add(file);
  };
  return {
    build: (part) => buildPart(solution, part, tools, { stopEarly, makesGolden, onPlan }),
    chosenFiles,
    close() {
      if (!options.tools) tools.close();
    },
  };
}

/** Builds what was chosen for each part in turn, gives it to `use`, and clears it away. */
export async function forEachPart(
  options: TargetOptions,
  parts: readonly Part[],
  use: (built: Runner | FailedBuild, part: Part) => Promise<void>,
): Promise<void> {
  const target = await openTarget(options, parts);
  try {
    for (const part of parts) {
      const built = await target.build(part);
      await use(built, part).finally(() => closeIfBuilt(built));
    }
  } finally {
    target.close();
  }
}

/** Whether a golden shows something that a shortcut would change, such as the hash code of an object. */
export function needsFreshStart({ output }: { output: string }): boolean {
  return LANGUAGES.some(({ needsFreshStart }) => needsFreshStart?.test(output));
}
