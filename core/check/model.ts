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
import { suiteParts, type Part } from './parts';
import { unseededIn } from './record/doubts';
import { runCases } from './run-cases';
import { Runner } from './runner';
import { forEachPart } from './target';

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
      await withSoundModel(model, own, tools, jobs);
      return true;
    });
  }
}

/** Builds the model for each part, and gives it to `use` once it has passed that part's cases. */
export function withSoundModel(
  model: string,
  cases: readonly Case[],
  tools: BuildTools,
  jobs: number,
  use?: (runner: Runner, part: Part) => Promise<void>,
): Promise<void> {
  return forEachPart({ solution: model, tools }, suiteParts(cases), async (built, part) => {
    if (!(built instanceof Runner))
      throw new UsageError(
        `The model answer ${model} cannot be run. ${built.hint}\n${built.detail ?? ''}`,
      );
    const outcomes = await runCases(part.cases, built, { jobs });
    const failed = part.cases.filter((testCase) => outcomes.get(testCase)?.failure);
    const labels = failed.map(({ golden }) => golden.label);
    if (failed[0]) {
      const [why = outcomes.get(failed[0])?.failure?.hint] = unseededIn(
        built.program,
        failed[0].golden.meta.seed,
      );
      throw new UsageError(
        `The model answer ${model} fails ${someOf(labels, 3)}, so no student can be held to this suite. ${why}\nRun "goldenrun check" on the suite to see more. Then mend the model, or run "goldenrun update". If that check passes, the model needs something that the sandbox lacks.`,
      );
    }
    await use?.(built, part);
  });
}

/** Of a file's neighbours, only sources and the files that they name count: the rest may be the results. */
function contentsOf({ files, sources, named }: Solution): (string | Buffer)[] {
  const code = [...sources.values()].join('\n');
  const used = [...files].filter(([name]) => !named || code.includes(basename(name)));
  return [code, ...used.flat()];
}
