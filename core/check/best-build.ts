import type { Case } from '../judge/case';
import { isOnlyPresentation } from '../judge/explain/mistake';
import { isVisible } from '../judge/golden';
import type { FailedBuild } from '../judge/source';
import type { Part } from './parts';
import { runCase } from './run-cases';
import { Runner } from './runner';

interface Candidate<Plan> {
  plan: Plan;
  built: Runner | FailedBuild;
}

/** Of one or more ways to build a part, the one that does best counts: a stray file costs nothing. */
export async function buildBest<Plan>(
  plans: readonly Plan[],
  { cases }: Part,
  build: (plan: Plan) => Promise<Runner | FailedBuild>,
): Promise<Candidate<Plan>> {
  const first = plans[0] as Plan;
  let best: Candidate<Plan> = { plan: first, built: await build(first) };
  if (plans.length === 1) return best;

  // Only visible cases decide, so the choice tells nothing of the rest.
  const deciding = cases.some(isVisible) ? cases.filter(isVisible) : cases;
  let bestMerit = await meritOf(best.built, deciding, false);
  for (const plan of plans.slice(1)) {
    if (bestMerit === deciding.length) break;
    let built: Runner | FailedBuild;
    try {
      built = await build(plan);
    } catch (error) {
      // A draft in a language whose compiler is missing is only a draft, once something else works.
      if (bestMerit > 0) continue;
      closeIfBuilt(best.built);
      throw error;
    }
    const merit = await meritOf(built, deciding, true);
    closeIfBuilt(merit > bestMerit ? best.built : built);
    if (merit > bestMerit) best = { plan, built };
    bestMerit = Math.max(merit, bestMerit);
  }
  return best;
}

/** A case that passes outweighs any number that differ only in wording. */
async function meritOf(
  built: Runner | FailedBuild,
  cases: readonly Case[],
  mayGiveUp: boolean,
): Promise<number> {
  if (!(built instanceof Runner)) return 0;
  let merit = 0;
  for (const testCase of cases) {
    const { failure, run } = await runCase(testCase, built);
    merit += failure ? Number(isOnlyPresentation(failure)) / (cases.length + 1) : 1;
    // A draft that hangs from the start is not worth a timeout in every case.
    if (mayGiveUp && run.limit && merit === 0 && testCase === cases[1]) break;
  }
  return merit;
}

export function closeIfBuilt(built: Runner | FailedBuild): void {
  if (built instanceof Runner) built.program.close?.();
}
