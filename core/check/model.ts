import { existsSync } from 'node:fs';
import { basename, dirname, relative } from 'node:path';
import type { BuildTools } from '../languages/build-tools';
import { readSolution } from '../languages/files/read-solution';
import { fingerprintOf } from '../languages/machine/fingerprint';
import type { Solution } from '../languages/solution';
import { type Golden, isOnlyTyped } from '../judge/golden';
import type { SuiteSettings } from '../judge/transcript/settings';
import { unfilledAdvice } from '../suite/unfilled';
import { groupBy } from '../support/group-by';
import { UsageError } from '../support/usage-error';
import { someOf } from '../support/words';
import type { Case } from '../judge/case';
import type { FailedBuild } from '../judge/source';
import { closeIfBuilt } from './best-build';
import { suiteParts, type Part } from './parts';
import { doubtsInSource } from './record/drift';
import { runCases } from './run-cases';
import { Runner } from './runner';
import { openTarget } from './target';

/** The path of the model answer, if the settings name one. */
export function modelOf({ model }: SuiteSettings): string | undefined {
  if (model === undefined) return undefined;
  const path = relative('.', model) || '.';
  if (existsSync(model)) return path;
  throw new UsageError(
    `There is no model answer at ${path}. Mend "model" in goldenrun.json: its path starts from that file's folder. To check a program of your own, name its file.`,
  );
}

/** The paths of a suite that no submission may see. */
export function secretsOf(goldens: readonly Golden[]): string[] {
  return goldens.flatMap(({ file, attached, settings }) => [
    dirname(file),
    ...(settings.model ? [settings.model] : []),
    ...Object.values(attached).flatMap((files) => files.map(({ path }) => path)),
  ]);
}

/** Throws unless the suite is fit to grade with. A pass is remembered under `suite`, a digest of the cases. */
export async function checkModels(
  cases: readonly Case[],
  tools: BuildTools,
  { jobs, suite }: { jobs: number; suite: string },
): Promise<void> {
  const goldens = cases.map(({ golden }) => golden);
  if (goldens.every(isOnlyTyped)) throw new UsageError(unfilledAdvice(goldens));
  for (const [model, own] of groupBy(cases, ({ settings }) => modelOf(settings))) {
    if (model === undefined) continue;
    const solution = await readSolution(model);
    const machine = fingerprintOf(solution, own, tools);
    await tools.remember(['model', suite, machine, ...contentsOf(solution)], async () => {
      const parts = suiteParts(own);
      const target = await openTarget({ solution: model, tools }, parts);
      for (const part of parts)
        closeIfBuilt(await requireSoundModel(model, await target.build(part), part, jobs));
      return true;
    });
  }
}

/** The model as it was built for a part, if it passes that part's cases. If not, it is closed. */
export async function requireSoundModel(
  model: string,
  built: Runner | FailedBuild,
  { cases }: Part,
  jobs: number,
): Promise<Runner> {
  if (!(built instanceof Runner))
    throw new UsageError(
      `The model answer ${model} cannot be run. ${built.hint}\n${built.detail ?? ''}`,
    );
  try {
    const outcomes = await runCases(cases, built, { jobs });
    const failed = cases.filter((testCase) => outcomes.get(testCase)?.failure);
    if (!failed[0]) return built;
    const labels = failed.map(({ golden }) => golden.label);
    const why =
      doubtsInSource(built.program.source, failed)[0] ?? outcomes.get(failed[0])?.failure?.hint;
    throw new UsageError(
      `The model answer ${model} fails ${someOf(labels, 3)}, so no student can be held to this suite. ${why}\nRun "goldenrun check" on the suite to see more. Then mend the model, or run "goldenrun update". If that check passes, the model needs something that the sandbox lacks.`,
    );
  } catch (error) {
    closeIfBuilt(built);
    throw error;
  }
}

/** Of a file's neighbours, only sources and the files that they name count: the rest may be the results. */
function contentsOf({ files, sources, named }: Solution): (string | Buffer)[] {
  const code = [...sources.values()].join('\n');
  const used = [...files].filter(([name]) => !named || code.includes(basename(name)));
  return [code, ...used.flat()];
}
