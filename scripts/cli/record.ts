import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { recordProgram, recordTarget, type User } from '../../core/check/record';
import { unfitToKeep } from '../../core/check/recordable';
import { withSubject, type TargetChoice } from '../../core/check/subject';
import { typedLines } from '../../core/report/explain';
import type { Run } from '../../core/run/run';
import { freshSeed } from '../../core/runtime/random';
import { UsageError } from '../../core/support/usage-error';
import { count } from '../../core/support/words';
import { saveFile } from '../../core/support/save-file';
import { formatTranscript } from '../../core/transcript/format';
import { parseArgs } from '../../core/transcript/front-matter';
import { settingsIn, withDefaults, type Limits, type Settings } from '../../core/suite/settings';
import { settingsFor } from '../../core/suite/settings-file';
import type { FrontMatter } from '../../core/transcript/transcript';
import { keyboard } from './keyboard';
import { loadProgram, nameFrom } from '../load-program';
import { addLimits, addTarget, type AddCommand } from './options';
import { tell } from './terminal';

type Flags = TargetChoice & Settings & { program?: string; seed?: string; args?: string };

export const addRecord: AddCommand = (cli, command) => {
  const record = cli
    .command('record')
    .description('write a new transcript from a dialogue, typed or piped')
    .argument('<file>', 'the NAME.transcript to write')
    .option('--program <name>', 'a bundled program, or the file of a reference')
    .option('--seed <text>', 'the seed of a random program (default: a new one)')
    .option('--args <json>', `the program's arguments, such as '["--banner","starter"]'`);
  addLimits(addTarget(record)).action((file: string, flags: Flags) =>
    recordTo(file, { ...flags, command }),
  );
};

async function recordTo(file: string, flags: Flags): Promise<void> {
  if (!file.endsWith('.transcript'))
    throw new UsageError(`A transcript's name ends in .transcript: write ${file}.transcript.`);
  if (existsSync(file)) {
    throw new UsageError(
      `${file} exists. Choose another name, delete it, or refresh it with "goldenrun update".`,
    );
  }
  if ((flags.program === undefined) === (flags.solution === undefined && !flags.command)) {
    throw new UsageError(
      'Say what to record, with one of --program NAME, --solution FILE and -- COMMAND.',
    );
  }
  const settings = withDefaults({ ...settingsFor(resolve(dirname(file))), ...settingsIn(flags) });
  const meta: FrontMatter = { source: 'recorded', seed: flags.seed };
  if (flags.args !== undefined) {
    meta.args = parseArgs(flags.args, (problem) => {
      throw new UsageError(`--${problem}`);
    });
  }

  const user = await keyboard();
  let run: Run;
  try {
    run = await runFor(flags, { file, meta, settings }, user);
  } finally {
    user.close();
  }

  if (run.exitCode !== 0) meta.exit = run.exitCode;
  const text = formatTranscript(meta, run);
  const problem = unfitToKeep(run, text, settings);
  if (problem) {
    const typed = typedLines(
      run.inputs.map(({ text }) => text.trimEnd()),
      1000,
    );
    throw new UsageError(`${file} was not written. ${problem}${typed && `\nYou typed: ${typed}`}`);
  }
  saveFile(file, text);
  if (run.stderr.trim()) tell(run.stderr.trim());
  const unread = user.lineCount() - run.inputs.length;
  if (unread > 0)
    tell(
      `The program ended without reading ${count(unread, 'line')}, which the transcript leaves out.`,
    );
  const exit = meta.exit === undefined ? '' : `, ending with exit code ${meta.exit}`;
  tell(`Recorded ${count(run.inputs.length, 'typed line')} in ${file}${exit}.`);
}

/** Adds to `meta` what it takes to repeat the run. */
async function runFor(
  flags: Flags,
  { file, meta, settings }: { file: string; meta: FrontMatter; settings: Settings & Limits },
  user: User,
): Promise<Run> {
  return withSubject(flags, settings.file ? [settings.file] : [], async (subject) => {
    if (subject && 'failure' in subject)
      throw new UsageError(`${subject.failure.hint}\n${subject.failure.detail ?? ''}`);
    if (subject) return recordTarget(subject.target, meta, settings, user);
    const loaded = await loadProgram(flags.program ?? '', '.');
    meta.program = nameFrom(dirname(file), loaded);
    if (loaded.program.random) meta.seed ??= process.env.GOLDENRUN_SEED ?? freshSeed();
    return recordProgram(loaded.program, meta, user);
  });
}
