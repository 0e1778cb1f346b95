import { isOnlyPresentation } from '../judge/explain/mistake';
import { buildSolution, type BuildPlan } from '../languages/build';
import type { BuildTools } from '../languages/build-tools';
import type { FailedBuild } from '../judge/source';
import type { Solution } from '../languages/solution';
import type { Case } from '../judge/case';
import { isVisible } from '../judge/golden';
import { plansFor, type Part } from './parts';
import { runCase } from './run-cases';
import { Runner, type RunnerOptions } from './runner';

export interface BuildOptions extends Pick<RunnerOptions, 'stopEarly'> {
  /** Whether to try each file that could start the program, as a grade must. */
  mayGuess?: boolean;
  recall?(plan: BuildPlan): RunnerOptions['recall'];
  onNote?(note: string): void;
}

/** Builds one part of a solution. Of several ways, the one that does best counts: a stray file costs nothing. */
export async function buildPart(
  solution: Solution,
  part: Part,
  tools: BuildTools,
  options: BuildOptions,
): Promise<Runner | FailedBuild> {
  const plans = plansFor(solution, part, options.mayGuess ?? false);
  if ('hint' in plans) return plans;
  const build = async (plan: BuildPlan): Promise<Runner | FailedBuild> => {
    const built = await buildSolution(solution, plan, tools);
    return 'hint' in built
      ? built
      : new Runner(built, { stopEarly: options.stopEarly, recall: options.recall?.(plan) });
  };
  if (plans.length === 1) return build(plans[0] as BuildPlan);

  // Only visible cases decide, so the choice tells nothing of the rest.
  const trials = part.cases.some(isVisible) ? part.cases.filter(isVisible) : part.cases;
  let best: { plan: BuildPlan; built: Runner | FailedBuild; merit: number } | undefined;
  for (const plan of plans) {
    const built = await build(plan).catch((error: unknown) => {
      // A draft in a language whose compiler is missing is only a draft, once something else works.
      if (best && best.merit > 0) return { hint: '' };
      closeIfBuilt(best?.built);
      throw error;
    });
    const merit = built instanceof Runner ? await meritOf(built, trials, best !== undefined) : 0;
    const isBest = !best || merit > best.merit;
    closeIfBuilt(isBest ? best?.built : built);
    if (isBest) best = { plan, built, merit };
    if (merit === trials.length) break;
  }
  const { plan, built } = best as NonNullable<typeof best>;
  const names = plans.filter(({ driver }) => !driver).map(({ file }) => file);
  if (!plan.driver && names.length > 1)
    options.onNote?.(
      `Of ${names.join(', ')}, which could each start the program, ${plan.file} was graded.`,
    );
  return built;
}

/** A case that passes outweighs any number that differ only in wording. */
async function meritOf(
  runner: Runner,
  cases: readonly Case[],
  mayGiveUp: boolean,
): Promise<number> {
  let merit = 0;
  for (const testCase of cases) {
    const { failure, run } = await runCase(testCase, runner);
    merit += failure ? Number(isOnlyPresentation(failure)) / (cases.length + 1) : 1;
    // A draft that hangs from the start is not worth a timeout in every case.
    if (mayGiveUp && run.limit && merit === 0 && testCase === cases[1]) break;
  }
  return merit;
}

export function closeIfBuilt(built: Runner | FailedBuild | undefined): void {
  if (built instanceof Runner) built.program.close?.();
}
