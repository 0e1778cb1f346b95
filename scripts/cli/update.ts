import { relative } from 'node:path';
import type { CaseOptions } from '../../core/check/cases';
import type { Change, Update } from '../../core/check/update/rewrite';
import { updateGoldens } from '../../core/check/update/update-goldens';
import { answersAdvice, answersOf } from '../../core/judge/key/stated';
import type { Paint } from '../../core/judge/report/show-mistake';
import { findEvenUnfilled } from '../../core/suite/find-goldens';
import { visible, visibleLines } from '../../core/support/visible';
import { loadProgram } from '../load-program';
import { BUNDLED_SUITES } from '../paths';
import { addIncludeReplica, addJobs, addLimits, addTarget, type AddCommand } from './options';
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
  const all = findEvenUnfilled(suites, BUNDLED_SUITES);
  const { leftOut } = await updateGoldens(all, flags, loadProgram, {
    onDoubt: tell,
    onUpdate({ label }, update) {
      print(updateText(visible(label), update, paint()));
      totals[update.outcome]++;
    },
  });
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
