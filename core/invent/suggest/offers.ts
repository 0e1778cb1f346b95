import pMap from 'p-map';
import { requireSoundModel, modelOf } from '../../check/model';
import { suiteParts } from '../../check/parts';
import { runCase } from '../../check/run-cases';
import { Runner } from '../../check/runner';
import { openTarget } from '../../check/target';
import type { Case } from '../../judge/case';
import type { BuildTools } from '../../languages/build-tools';
import { groupBy } from '../../support/group-by';
import { UsageError } from '../../support/usage-error';
import { inventFromModel } from './from-model';
import { inventFromReference } from './from-reference';
import type { Inventing, Offer, Suggestion } from './suggestion';

/** Invents cases for each program of a suite, from its reference or else from its model. The caller closes each `model`. */
export async function* findOffers(
  all: readonly Case[],
  tools: BuildTools,
  inventing: Inventing,
): AsyncGenerator<Offer> {
  const bySource = groupBy(all, (each) => each.reference?.file ?? modelOf(each.settings));
  for (const [source, cases] of bySource) {
    const [{ reference, golden }] = cases;
    if (source === undefined)
      throw new UsageError(
        `${golden.label} has no model answer to try new inputs on. Name yours in the suite's goldenrun.json, as in { "model": "../answer.py" }.`,
      );
    const parts = suiteParts(cases);
    const target = !reference && (await openTarget({ solution: source, tools }, parts));
    for (const part of parts) {
      if (!target) {
        // `suggest ref.mjs` has only a blank golden with no name, which nobody has to pass.
        const suggestions = inventFromReference(part.cases, inventing);
        yield { part: golden.name ? part : { ...part, cases: [] }, suggestions };
        continue;
      }
      const model = await requireSoundModel(source, await target.build(part), part, inventing.jobs);
      try {
        yield { part, model, suggestions: await inventFromModel(model, part.cases, inventing) };
      } catch (error) {
        model.program.close?.();
        throw error;
      }
    }
  }
}

/** A model took a shortcut through the many inputs. The few that are to be saved must hold without one. */
export async function keepTrue(
  chosen: readonly Suggestion[],
  offers: readonly Offer[],
  jobs: number,
): Promise<Suggestion[]> {
  async function isTrue(each: Suggestion): Promise<boolean> {
    const { model } = offers.find(({ suggestions }) => suggestions.includes(each)) ?? {};
    const plain = model?.program.withoutShortcut;
    return !plain || !(await runCase(each.testCase, new Runner(plain))).failure;
  }
  const verdicts = await pMap(chosen, isTrue, { concurrency: jobs });
  return chosen.filter((_, at) => verdicts[at]);
}
