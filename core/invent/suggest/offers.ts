import { prepareForStudents } from '../../check/cases';
import { modelOf, withSoundModel } from '../../check/model';
import { suiteParts } from '../../check/parts';
import type { LoadProgram } from '../../check/references';
import type { BuildTools } from '../../languages/build-tools';
import type { Golden } from '../../judge/golden';
import { groupBy } from '../../support/group-by';
import { UsageError } from '../../support/usage-error';
import { inventFromModel } from './from-model';
import { inventFromReference } from './from-reference';
import type { Inventing, Offer } from './suggestion';

/** Invents cases for each program of a suite, from its reference or else from its model. */
export async function findOffers(
  goldens: readonly Golden[],
  tools: BuildTools,
  inventing: Inventing,
  load: LoadProgram,
): Promise<Offer[]> {
  const offers: Offer[] = [];
  const all = await prepareForStudents(goldens, {}, load);
  const bySource = groupBy(all, (each) => each.reference?.file ?? modelOf(each.settings));
  for (const [source, cases] of bySource) {
    const [{ reference, golden }] = cases;
    if (source === undefined)
      throw new UsageError(
        `${golden.label} has no model answer to try new inputs on. Name yours in the suite's goldenrun.json, as in { "model": "../answer.py" }.`,
      );
    if (!reference) {
      await withSoundModel(source, cases, tools, inventing.jobs, async (model, part) => {
        offers.push({ part, suggestions: await inventFromModel(model, part.cases, inventing) });
      });
      continue;
    }
    for (const part of suiteParts(cases)) {
      const suggestions = await inventFromReference(reference, part.cases, inventing);
      // `suggest ref.mjs` has only a blank golden with no name, which nobody has to pass.
      offers.push({ part: golden.name ? part : { ...part, cases: [] }, suggestions });
    }
  }
  return offers;
}
