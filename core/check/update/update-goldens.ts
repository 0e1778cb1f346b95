import pMap from 'p-map';
import type { Case, LoadedProgram } from '../../judge/case';
import { isOnlyTyped, type Golden } from '../../judge/golden';
import type { Run } from '../../judge/run';
import { groupBy } from '../../support/group-by';
import { prepareCases, type CaseOptions, type LoadProgram } from '../cases';
import { modelOf } from '../model';
import { suiteParts } from '../parts';
import { doubtsAbout } from '../record/doubts';
import {
  doubtsAboutOrder,
  doubtsInReference,
  doubtsInSource,
  MOST_SHUFFLES,
  sourcesOf,
} from '../record/drift';
import { asRecorded, repeatRun } from '../record/record';
import { runCase } from '../run-cases';
import { Runner } from '../runner';
import { forEachPart, hasTarget } from '../target';
import { updateCase, type Update } from './rewrite';
import { runSteadyReference } from './steady-reference';

/** Shared among the goldens of one program, so that a large suite needs one more run of each. */
const SHUFFLES_IN_ALL = 12;

type UpdateOptions = CaseOptions & { jobs: number };

export interface UpdateListener {
  onUpdate(golden: Golden, update: Update): void;
  /** Why a golden may not be fit to hold others to. */
  onDoubt?(doubt: string): void;
}

/** Rewrites each golden from the program that was named, or else from its reference or its model. */
export async function updateGoldens(
  goldens: readonly Golden[],
  options: UpdateOptions,
  load: LoadProgram,
  listener: UpdateListener,
): Promise<{ leftOut: number }> {
  const isNamed = hasTarget(options) || options.program !== undefined;
  const solutionFor = ({ meta, settings }: Golden): string | undefined =>
    isNamed || meta.program ? options.solution : modelOf(settings);
  let leftOut = 0;
  for (const [solution, own] of groupBy(goldens.map(toUpdate), solutionFor)) {
    const chosen = { ...options, solution };
    const prepared = await prepareCases(own, chosen, load);
    leftOut += prepared.leftOut.length;
    const cases = prepared.cases.map(turnByTurn);
    await (hasTarget(chosen) ? updateFromTarget : updateFromReference)(cases, chosen, listener);
  }
  return { leftOut };
}

/** A golden follows its model word for word, and its stated answers may be those of the text to come. */
function toUpdate(golden: Golden): Golden {
  const { meta, settings } = golden;
  if (meta.source === 'handout') return golden;
  return {
    ...golden,
    meta: { ...meta, answers: undefined },
    settings: { ...settings, match: 'exact', forbid: undefined },
  };
}

/** Through a pipe nobody sees where each line is read, which a transcript must say. */
function turnByTurn(testCase: Case): Case {
  if (testCase.golden.inputFile) return testCase;
  return { ...testCase, settings: { ...testCase.settings, feed: undefined } };
}

async function updateFromReference(
  cases: readonly Case[],
  { jobs }: UpdateOptions,
  { onUpdate, onDoubt }: UpdateListener,
): Promise<void> {
  const run = async (each: Case) => [each, await runSteadyReference(each)] as const;
  for (const [testCase, outcome] of await pMap(cases, run, { concurrency: jobs }))
    onUpdate(testCase.golden, updateCase(testCase, outcome));
  for (const own of groupBy(cases, ({ reference }) => reference?.file).values())
    for (const doubt of doubtsInReference(own[0].reference as LoadedProgram, own)) onDoubt?.(doubt);
}

function updateFromTarget(
  cases: readonly Case[],
  options: UpdateOptions,
  listener: UpdateListener,
): Promise<void> {
  const target = { ...options, fresh: true, makesGolden: true };
  return forEachPart(target, suiteParts(cases), async (built, part) => {
    if (built instanceof Runner) return updateFromModel(part.cases, built, options, listener);
    const reason = `${built.hint}\n${built.detail ?? ''}`;
    listener.onUpdate((part.cases[0] as Case).golden, { outcome: 'refused', reason });
  });
}

async function updateFromModel(
  cases: readonly Case[],
  runner: Runner,
  { jobs, command }: UpdateOptions,
  { onUpdate, onDoubt }: UpdateListener,
): Promise<void> {
  const run = async (each: Case) => [each, await runCase(each, runner)] as const;
  const kept: [Case, Run][] = [];
  for (const [testCase, outcome] of await pMap(cases, run, { concurrency: jobs })) {
    const update = updateCase(testCase, outcome);
    onUpdate(testCase.golden, update);
    if (update.outcome !== 'refused') kept.push([testCase, asRecorded(outcome.run, testCase)]);
  }
  if (!onDoubt) return;

  const model = runner.program;
  const sources = sourcesOf(model, command);
  for (const doubt of sources.flatMap((source) => doubtsInSource(source, cases))) onDoubt(doubt);
  const shuffles = Math.min(Math.ceil(SHUFFLES_IN_ALL / cases.length), MOST_SHUFFLES);
  async function doubtsOf([testCase, first]: [Case, Run]): Promise<string[]> {
    const { golden } = testCase;
    // One that was filled in is as new as a recording, and gets the same second run.
    const doubts = isOnlyTyped(golden)
      ? doubtsAbout(first, await repeatRun(model, testCase, first))
      : [];
    doubts.push(...(await doubtsAboutOrder(model, sources, [testCase, first], shuffles)));
    return doubts.map((doubt) => `${golden.label}: ${doubt}`);
  }
  for (const doubt of (await pMap(kept, doubtsOf, { concurrency: jobs })).flat()) onDoubt(doubt);
}
