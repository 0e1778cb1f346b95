import type { BuiltProgram } from '../execute/built-program';
import { converse } from '../execute/dialogue/converse';
import type { FailedBuild } from '../judge/source';
import { buildSolution } from '../languages/build';
import type { BuildPlan } from '../languages/lay-out';
import type { BuildTools } from '../languages/build-tools';
import { commandsFor } from '../languages/commands/by-commands';
import type { Solution } from '../languages/solution';
import { buildBest } from './best-build';
import type { Part } from './parts';
import { basicPlanFor, plansFor } from './plans';
import { conversationOf, Runner, type Player, type RunnerOptions } from './runner';

export interface BuildOptions extends Omit<RunnerOptions, 'recall'> {
  /** Whether to try each file that could start the program, as a grade must. */
  mayGuess?: boolean;
  recall?(plan: BuildPlan): RunnerOptions['recall'];
  onNote?(note: string): void;
  /** Hears which way of building was taken. */
  onPlan?(plan: BuildPlan): void;
}

/** Builds the program of a solution that one part of the suite asks for. */
export async function buildPart(
  solution: Solution,
  part: Part,
  tools: BuildTools,
  { mayGuess = false, stopEarly, makesGolden, ...hooks }: BuildOptions,
): Promise<Runner | FailedBuild> {
  const commands = commandsFor(solution, part.settings);
  const plans = commands
    ? [{ ...basicPlanFor(part), file: '', commands }]
    : plansFor(solution, part, mayGuess);
  if ('hint' in plans) return plans;

  const { plan, built } = await buildBest<BuildPlan>(plans, part, async (each) => {
    const program = await buildSolution(solution, each, tools);
    if ('hint' in program) return program;
    return new Runner(playerOf(program), { stopEarly, makesGolden, recall: hooks.recall?.(each) });
  });
  hooks.onPlan?.(plan);
  const names = plans.filter((each: BuildPlan) => !each.driver).map(({ file }) => file);
  if (!plan.driver && names.length > 1)
    hooks.onNote?.(
      `Of ${names.join(', ')}, which could each start the program, ${plan.file} was graded.`,
    );
  return built;
}

export function playerOf(program: BuiltProgram): Player {
  return {
    source: program.source,
    play: (testCase, changes) => converse(program, { ...conversationOf(testCase), ...changes }),
    withoutShortcut: program.withoutShortcut && playerOf(program.withoutShortcut),
    warnings: async () => (await program.warnings?.()) ?? [],
    close: () => program.close?.(),
  };
}
