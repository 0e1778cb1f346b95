import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { likelyNames, type CaseOptions } from '../../core/check/cases';
import { fuzz, type Finding } from '../../core/fuzz/fuzz';
import type { LoadedProgram } from '../../core/check/references';
import { withSubject } from '../../core/check/subject';
import type { Failure } from '../../core/judge/failure';
import { typedLines } from '../../core/report/explain';
import { tellMistake } from '../../core/report/pretty';
import { freshSeed } from '../../core/runtime/random';
import { UsageError } from '../../core/support/usage-error';
import { visible } from '../../core/support/visible';
import { count } from '../../core/support/words';
import { saveFile } from '../../core/support/save-file';
import { formatTranscript } from '../../core/transcript/format';
import { settingsIn, withDefaults } from '../../core/suite/settings';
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

const DEFAULT_RUNS = 200;

type Flags = CaseOptions & { runs: number; jobs: number; seed?: string; save?: string };

export const addFuzz: AddCommand = (cli, command) => {
  const subcommand = cli
    .command('fuzz')
    .description('invent dialogues until one breaks a solution')
    .argument('<program>', 'the reference: a bundled program, or a file of your own')
    .option('--runs <n>', 'how many dialogues to try', wholeNumber, DEFAULT_RUNS)
    .option('--seed <text>', 'invent the same dialogues again')
    .option('--save <folder>', 'write what is found as a transcript');
  for (const add of [addJobs, addTarget, addSettings]) add(subcommand);
  subcommand.action((name: string, flags: Flags) => fuzzAndTell(name, { ...flags, command }));
};

async function fuzzAndTell(name: string, flags: Flags): Promise<void> {
  const { runs, jobs, save, seed = freshSeed() } = flags;
  const reference = await loadProgram(name, '.');
  const settings = withDefaults(settingsIn(flags));
  const repeat = [
    'fuzz',
    name,
    '--seed',
    seed,
    ...(runs === DEFAULT_RUNS ? [] : ['--runs', String(runs)]),
  ];
  const fail = (file: string, failure: Failure, again: string[]): void => {
    const rerun = commandLine([...again, ...repeatFlags(flags)]);
    print(
      `${tellMistake([{ name, file, status: 'failed', seconds: 0, rerun, ...failure }], paint()).join('\n')}\n\n`,
    );
    process.exitCode = 1;
  };

  await withSubject(flags, likelyNames({ settings, reference }), async (subject) => {
    if (!subject) throw new UsageError('Say what to test, with --solution FILE or -- COMMAND.');
    if ('failure' in subject) return fail(name, subject.failure, repeat);
    const { program } = reference;
    const finding = await withProgress('Tried', (onProgress) =>
      fuzz({ program, subject, settings, runs, seed, jobs, onProgress }),
    );
    if (!finding)
      return print(`No difference in ${count(runs, 'dialogue')} (seed ${visible(seed)}).\n`);

    const file = save === undefined ? undefined : saveFinding(save, reference, seed, finding);
    if (file) fail(file, finding.failure, ['check', file]);
    else
      fail(
        `an invented dialogue with ${program.name}`,
        { ...finding.failure, line: undefined },
        repeat,
      );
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
  folder: string,
  reference: LoadedProgram,
  seed: string,
  { golden }: Finding,
): string {
  const stem = join(folder, `fuzz-${seed.replace(/[^\w-]/g, '_').slice(0, 40)}`);
  let file = `${stem}.transcript`;
  for (let copy = 2; existsSync(file); copy++) file = `${stem}-${copy}.transcript`;
  const meta = {
    program: nameFrom(folder, reference),
    source: 'recorded',
    ...(reference.program.random && { seed }),
  } as const;
  saveFile(file, formatTranscript(meta, golden));
  return file;
}
