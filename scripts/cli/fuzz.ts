import type { CaseOptions } from '../../core/check/cases';
import { Runner } from '../../core/check/runner';
import { forEachPart } from '../../core/check/target';
import { fuzz } from '../../core/invent/fuzz/fuzz';
import { saveInvented } from '../../core/invent/save';
import type { LoadedProgram } from '../../core/judge/case';
import type { Failure } from '../../core/judge/explain/mistake';
import type { Golden } from '../../core/judge/golden';
import { listMistakes } from '../../core/judge/report/list-mistakes';
import { typedLines } from '../../core/judge/report/show-mistake';
import { buildFailure } from '../../core/judge/results';
import { freshSeed } from '../../core/runtime/random';
import { UsageError } from '../../core/support/usage-error';
import { visible } from '../../core/support/visible';
import { count } from '../../core/support/words';
import { loadProgram, nameFrom } from '../load-program';
import {
  addJobs,
  addSettings,
  addTarget,
  repeatFlags,
  wholeNumber,
  type AddCommand,
} from './options';
import { commandLine, paint, print, withProgress } from './terminal';
import { blankCaseOf } from './blank-case';

const DEFAULT_RUNS = 200;

type Flags = CaseOptions & { runs: number; jobs: number; seed?: string; save?: string };

export const addFuzz: AddCommand = (cli, command) => {
  const subcommand = cli
    .command('fuzz')
    .description('invent dialogues until one breaks a solution')
    .argument('<program>', 'the reference: a bundled program, or a file of your own')
    .argument('[source-file]', 'the same as --solution')
    .option('--runs <n>', 'how many dialogues to try', wholeNumber, DEFAULT_RUNS)
    .option('--seed <text>', 'invent the same dialogues again')
    .option('--save <folder>', 'write what is found as a transcript');
  for (const add of [addJobs, addTarget, addSettings]) add(subcommand);
  subcommand.action((name: string, source: string | undefined, flags: Flags) =>
    fuzzAndTell(name, { ...flags, command, solution: flags.solution ?? source }),
  );
};

async function fuzzAndTell(name: string, flags: Flags): Promise<void> {
  const { runs, jobs, save, seed = freshSeed() } = flags;
  const reference = await loadProgram(name, '.');
  const blank = blankCaseOf(reference, save, flags);
  const { settings } = blank;
  if (settings.match === 'answers')
    throw new UsageError(
      'fuzz compares every word, so with "match: answers" it would fail a right program. Use goldenrun suggest, which learns the answers from your goldens, or a folder without that setting.',
    );
  const { provide } = blank.golden.attached;
  const repeat = ['fuzz', name, '--seed', seed];
  if (runs !== DEFAULT_RUNS) repeat.push('--runs', String(runs));
  const fail = (file: string | undefined, failure: Failure, again: string[]): void => {
    const rerun = commandLine([...again, ...repeatFlags(flags)]);
    const paragraphs = listMistakes(
      [{ name: file ?? `an invented dialogue with ${reference.program.name}`, file, ...failure }],
      paint(),
    );
    print(
      `${[...paragraphs.map((lines) => lines.join('\n')), `Run it again: ${visible(rerun)}`].join('\n\n')}\n`,
    );
    process.exitCode = 1;
  };

  const part = { cases: [], settings, provide, program: reference.program.name };
  await forEachPart(flags, [part], async (runner) => {
    if (!(runner instanceof Runner)) return fail(undefined, buildFailure(runner), repeat);
    const finding = await withProgress('Tried', (onProgress) =>
      fuzz(blank, runner, { runs, seed, jobs, onProgress }),
    );
    if (!finding)
      return print(`No difference in ${count(runs, 'dialogue')} (seed ${visible(seed)}).\n`);

    const file =
      save === undefined ? undefined : saveFinding(finding.golden, save, reference, seed);
    fail(file, finding.failure, file ? ['check', file] : repeat);
    const { run, typed, isByChance } = finding;
    print(
      `Found in dialogue ${run} (seed ${visible(seed)}), and shrunk to ${count(typed.length, 'typed line')}: ${typedLines(typed, 100)}\n`,
    );
    if (isByChance)
      print(
        'It shows only under some of your random draws, so it may take several runs to see again.\n',
      );
  });
}

function saveFinding(
  golden: Golden,
  folder: string,
  reference: LoadedProgram,
  seed: string,
): string {
  const name = `fuzz-${seed.replace(/[^\w-]/g, '_').slice(0, 40)}`;
  return saveInvented(golden, {
    folder,
    nameFor: (attempt) => (attempt === 1 ? name : `${name}-${attempt}`),
    program: nameFrom(folder, reference),
  });
}
