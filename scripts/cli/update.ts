import { relative } from 'node:path';
import { prepareCases, type Case, type CaseOptions } from '../../core/check/cases';
import { runOwnProgram } from '../../core/check/own-program';
import { partsOf } from '../../core/check/parts';
import { runCase, type Outcome } from '../../core/check/run-case';
import { Runner } from '../../core/check/runner';
import { forEachPart, hasTarget } from '../../core/check/target';
import { updateCase, type Change, type Update } from '../../core/check/update';
import type { Paint } from '../../core/report/explain';
import pMap from 'p-map';
import { visible, visibleLines } from '../../core/support/visible';
import { findGoldens } from '../../core/suite/find-goldens';
import { loadProgram } from '../load-program';
import { addIncludeReplica, addJobs, addLimits, addTarget, type AddCommand } from './options';
import { BUNDLED_SUITES } from '../paths';
import { paint, print } from './terminal';

export const addUpdate: AddCommand = (cli, command) => {
  const update = cli
    .command('update')
    .description("rewrite goldens to what the program prints now, except a handout's")
    .argument('<suite...>', 'a transcript or a folder');
  for (const add of [addJobs, addIncludeReplica, addTarget, addLimits]) add(update);

  update.action(async (suites: string[], flags: CaseOptions & { jobs: number }) => {
    const options = { ...flags, command };
    const { cases, leftOut } = await prepareCases(
      findGoldens(suites, BUNDLED_SUITES),
      options,
      loadProgram,
    );
    // Through a pipe nobody sees where each line is read, which a transcript must say.
    for (const { golden, settings } of cases) if (!golden.inputFile) delete settings.feed;

    const outcomes: Update['outcome'][] = [];
    const tellOf = ({ golden }: Case, result: Update): void => {
      print(describe(visible(golden.label), result, paint()));
      outcomes.push(result.outcome);
    };
    const updateAll = async (
      some: readonly Case[],
      run: (testCase: Case) => Promise<Outcome>,
    ): Promise<void> => {
      const results = await pMap(some, run, { concurrency: flags.jobs });
      some.forEach((testCase, index) =>
        tellOf(testCase, updateCase(testCase, results[index] as Outcome)),
      );
    };
    if (!hasTarget(options)) await updateAll(cases, (testCase) => runOwnProgram(testCase));
    else {
      await forEachPart(options, partsOf(cases), async (built, part) => {
        if (built instanceof Runner)
          return updateAll(part.cases, (testCase) => runCase(testCase, built));
        tellOf(part.cases[0] as Case, {
          outcome: 'refused',
          reason: `${built.hint}\n${built.detail ?? ''}`,
        });
      });
    }
    const total = (outcome: Update['outcome']): string =>
      `${outcomes.filter((each) => each === outcome).length} ${outcome}`;
    const left = leftOut.length > 0 ? `, ${leftOut.length} left out (scope: replica)` : '';
    print(`${total('updated')}, ${total('unchanged')}, ${total('refused')}${left}\n`);
    process.exitCode = outcomes.includes('refused') ? 1 : 0;
  });
};

function describe(label: string, update: Update, colour: Paint): string {
  if (update.outcome === 'unchanged') return '';
  const [title, lines] =
    update.outcome === 'refused'
      ? [
          `${colour.red('KEPT')} ${label}`,
          visibleLines(update.reason.trim()).map((line) => `| ${line}`),
        ]
      : [
          `${colour.bold('UPDATED')} ${label}`,
          [
            ...diffLines(update.changes, colour),
            ...update.files.flatMap(({ path, changes }) => [
              visible(relative('.', path)),
              ...diffLines(changes, colour),
            ]),
          ],
        ];
  return `${[title, ...lines].join('\n  ')}\n\n`;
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
