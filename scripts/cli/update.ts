import { relative } from 'node:path';
import { answersAdvice, answersOf } from '../../core/judge/key/stated';
import { prepareCases, type CaseOptions } from '../../core/check/cases';
import type { Case } from '../../core/judge/case';
import { modelOf } from '../../core/check/model';
import { runOwnProgram } from '../../core/check/own-program';
import { suiteParts } from '../../core/check/parts';
import { doubtsAbout, unseededIn } from '../../core/check/record/doubts';
import type { Outcome } from '../../core/judge/outcome';
import { runCase } from '../../core/check/run-cases';
import { Runner } from '../../core/check/runner';
import { hasTarget } from '../../core/check/choice';
import { forEachPart } from '../../core/check/target';
import { toUpdate, updateCase, type Change, type Update } from '../../core/check/update';
import type { Paint } from '../../core/judge/report/show-mistake';
import pMap from 'p-map';
import { visible, visibleLines } from '../../core/support/visible';
import { findEvenUnfilled } from '../../core/suite/find-goldens';
import { type Golden, isOnlyTyped } from '../../core/judge/golden';
import { groupBy } from '../../core/support/group-by';
import { loadProgram } from '../load-program';
import { addIncludeReplica, addJobs, addLimits, addTarget, type AddCommand } from './options';
import { BUNDLED_SUITES } from '../paths';
import { paint, print, tell } from './terminal';

type Flags = CaseOptions & { jobs: number };

export const addUpdate: AddCommand = (cli, command) => {
  const update = cli
    .command('update')
    .description("fill in or rewrite goldens with what the model answer prints, except a handout's")
    .argument('<suite...>', 'a transcript or a folder');
  for (const add of [addJobs, addIncludeReplica, addTarget, addLimits]) add(update);

  update.action((suites: string[], flags: Flags) => updateSuites(suites, { ...flags, command }));
};

async function updateSuites(suites: string[], flags: Flags): Promise<void> {
  const totals = { updated: 0, unchanged: 0, refused: 0 };
  const tellOf = ({ golden }: Case, result: Update): void => {
    print(updateText(visible(golden.label), result, paint()));
    totals[result.outcome]++;
  };
  const updateAll = async (cases: readonly Case[], runner?: Runner): Promise<void> => {
    const run = (each: Case): Promise<Outcome> =>
      runner ? runCase(each, runner) : runOwnProgram(each);
    const seed = cases.find(({ golden }) => golden.meta.seed !== undefined)?.golden.meta.seed;
    for (const doubt of runner ? unseededIn(runner.program, seed) : []) tell(doubt);
    const outcomes = await pMap(cases, run, { concurrency: flags.jobs });
    for (const [index, testCase] of cases.entries()) {
      const outcome = outcomes[index] as Outcome;
      const result = updateCase(testCase, outcome);
      tellOf(testCase, result);
      if (!runner || result.outcome !== 'updated' || !isOnlyTyped(testCase.golden)) continue;
      // It is as new as a recording, and gets the same second run.
      for (const doubt of doubtsAbout(outcome.run, await runner.runAnew(testCase)))
        tell(`${testCase.golden.label}: ${doubt}`);
    }
  };

  let leftOut = 0;
  const solutionFor = ({ meta, settings }: Golden): string | undefined =>
    hasTarget(flags) || meta.program ? flags.solution : modelOf(settings);
  const all = findEvenUnfilled(suites, BUNDLED_SUITES);
  for (const [solution, goldens] of groupBy(all.map(toUpdate), solutionFor)) {
    const options = { ...flags, solution };
    const { cases, leftOut: left } = await prepareCases(goldens, options, loadProgram);
    leftOut += left.length;
    // Through a pipe nobody sees where each line is read, which a transcript must say.
    for (const { golden, settings } of cases) if (!golden.inputFile) delete settings.feed;
    if (!hasTarget(options)) await updateAll(cases);
    else {
      await forEachPart(options, suiteParts(cases), async (built, part) => {
        if (built instanceof Runner) return updateAll(part.cases, built);
        const reason = `${built.hint}\n${built.detail ?? ''}`;
        tellOf(part.cases[0] as Case, { outcome: 'refused', reason });
      });
    }
  }
  for (const golden of all)
    if (golden.settings.match === 'answers' && !answersOf(golden))
      tell(answersAdvice(golden.label));
  const left = leftOut > 0 ? `, ${leftOut} left out (scope: replica)` : '';
  print(
    `${totals.updated} updated, ${totals.unchanged} unchanged, ${totals.refused} refused${left}\n`,
  );
  process.exitCode = totals.refused > 0 ? 1 : 0;
}

function updateText(label: string, update: Update, colour: Paint): string {
  if (update.outcome === 'unchanged') return '';
  const paragraph = (...lines: (string | string[])[]): string => `${lines.flat().join('\n  ')}\n\n`;
  if (update.outcome === 'refused') {
    const reason = visibleLines(update.reason.trim()).map((line) => `| ${line}`);
    return paragraph(`${colour.red('KEPT')} ${label}`, reason);
  }
  const files = update.files.flatMap(({ path, changes }) => [
    visible(relative('.', path)),
    ...diffLines(changes, colour),
  ]);
  return paragraph(`${colour.bold('UPDATED')} ${label}`, diffLines(update.changes, colour), files);
}

/** Each changed line, after its number in the old file. */
function diffLines(changes: readonly Change[], colour: Paint): string[] {
  let next = 1;
  return changes.flatMap(({ kind, lines }) => {
    const first = next;
    if (kind !== 'added') next += lines.length;
    if (kind === 'kept') return [];
    return lines.map((line, index) =>
      kind === 'added'
        ? colour.green(`     + ${visible(line)}`)
        : colour.red(`${String(first + index).padStart(4)} - ${visible(line)}`),
    );
  });
}
