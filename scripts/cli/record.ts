import { existsSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { blankCase } from '../../core/check/cases';
import { modelOf } from '../../core/check/model';
import { doubtsAbout } from '../../core/check/record/doubts';
import {
  doubtsAboutOrder,
  doubtsInReference,
  doubtsInSource,
  sourcesOf,
} from '../../core/check/record/drift';
import { recordModel, recordReference, repeatRun, type User } from '../../core/check/record/record';
import { unfitToKeep, wasCutShort } from '../../core/check/record/recordable';
import { SampleRun } from '../../core/check/record/sample-run';
import { Runner, type Player } from '../../core/check/runner';
import { hasTarget, openTarget, type TargetChoice } from '../../core/check/target';
import type { Case } from '../../core/judge/case';
import { answersAdvice } from '../../core/judge/key/stated';
import { exitsRight } from '../../core/judge/compare/verdict';
import { typedLines } from '../../core/judge/report/show-mistake';
import type { Run } from '../../core/judge/run';
import { freshSeed } from '../../core/runtime/random';
import type { Settings } from '../../core/judge/transcript/settings';
import { SettingsReader } from '../../core/suite/settings-reader';
import { bytesOf } from '../../core/support/exact-bytes';
import { leadsOutside, pathFrom } from '../../core/support/files';
import { saveFile } from '../../core/support/save-file';
import { UsageError } from '../../core/support/usage-error';
import { count } from '../../core/support/words';
import { formatTranscript } from '../../core/judge/transcript/format';
import { parseArgs } from '../../core/judge/transcript/front-matter';
import type { FrontMatter } from '../../core/judge/transcript/transcript';
import { loadProgram, nameFrom } from '../load-program';
import { openKeyboard } from './keyboard';
import { addLimits, addTarget, numberFor, rare, type AddCommand } from './options';
import { tell } from './terminal';

type Flags = TargetChoice &
  Settings &
  Pick<FrontMatter, 'program' | 'seed' | 'stderr' | 'end'> & {
    hidden?: boolean;
    args?: string;
    from?: string;
    files?: string[];
    writes?: string[];
  };

interface Recording {
  run: Run;
  /** What it takes to repeat the run, beyond the flags. */
  keys: FrontMatter;
  doubts: string[];
}

export const addRecord: AddCommand = (cli, command) => {
  const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
  const record = cli
    .command('record')
    .description('write a new transcript from a dialogue: typed, piped, or pasted from a handout')
    .argument('<file>', 'the NAME.transcript to write')
    .argument('[source-file]', "the same as --solution (default: the suite's model)")
    .option('--from <sample>', 'a sample run, with the typed text in it as a terminal shows it')
    .option('--points <n>', 'what the case is worth (default: 1)', numberFor('points'))
    .option('--hidden', 'keep the case from students')
    .option('--seed <text>', 'fix the numbers that a random program draws')
    .addOption(rare('--program <name>', 'a bundled program, or the file of a reference'))
    .addOption(rare('--args <json>', `the program's arguments, such as '["--banner","starter"]'`))
    .option('--files <path>', 'a data file for the working folder (may be repeated)', collect)
    .option('--writes <name>', 'a file that the program writes (may be repeated)', collect)
    .addOption(
      rare('--stderr <how>', 'whether stderr counts as output').choices(['ignored', 'merged']),
    )
    .addOption(
      rare('--end <how>', 'what the program does after the last line').choices(['eof', 'waiting']),
    );
  addLimits(addTarget(record)).action((file: string, source: string | undefined, flags: Flags) =>
    recordTo(file, { ...flags, command, solution: flags.solution ?? source }),
  );
};

async function recordTo(file: string, flags: Flags): Promise<void> {
  const blank = prepare(file, flags);
  const { settings } = blank;
  const { attached } = blank.golden;
  const user = flags.from === undefined ? await openKeyboard() : new SampleRun(flags.from);
  const recording =
    flags.program === undefined
      ? recordTarget(flags, blank, user)
      : recordProgram(flags.program, blank, user);
  const { run, keys, doubts } = await recording.finally(() => 'close' in user && user.close());

  const meta = { ...blank.golden.meta, ...keys };
  const captured = attached.writes.filter(({ name }) => flags.writes?.includes(name));
  if (captured.length > 0)
    meta.writes = Object.fromEntries(captured.map(({ name, path }) => [name, path]));
  if (!exitsRight(settings, run)) meta.exit = run.exitCode;
  const text = formatTranscript(meta, run);
  refuseIfUnfit(blank, run, text);
  if (user instanceof SampleRun) user.finish();

  for (const { name, path } of captured) {
    const written = run.written?.[name];
    if (written && 'text' in written) saveFile(join(dirname(file), path), bytesOf(written.text));
  }
  saveFile(file, text);
  if (run.stderr.trim()) tell(run.stderr.trim());
  const unread = 'lineCount' in user ? user.lineCount() - run.inputs.length : 0;
  if (unread > 0)
    tell(
      `The program ended without reading ${count(unread, 'line')}, which the transcript leaves out.`,
    );
  const exit = meta.exit === undefined ? '' : `, ending with exit code ${meta.exit}`;
  tell(`Recorded ${count(run.inputs.length, 'typed line')} in ${file}${exit}.`);
  for (const doubt of doubts) tell(doubt);
  if (settings.match === 'answers') tell(answersAdvice(file));
}

function refuseIfUnfit({ golden: { file }, settings }: Case, run: Run, text: string): void {
  const problem = wasCutShort(run, settings)
    ? 'The input ran out while the program wanted more, and it then failed. Type the rest of the dialogue. If the case is about the end of input, add --end eof, or --end waiting to stop at the prompt.'
    : unfitToKeep(run, text, settings);
  if (!problem) return;
  const lines = run.inputs.map((input) => input.text.trimEnd());
  const typed = lines.length > 0 ? `\nYou typed: ${typedLines(lines, 1000)}` : '';
  throw new UsageError(`${file} was not written. ${problem}${typed}`);
}

function prepare(file: string, flags: Flags): Case {
  if (!file.endsWith('.transcript'))
    throw new UsageError(`A transcript's name ends in .transcript: write ${file}.transcript.`);
  const writes = (flags.writes ?? []).map((name) => {
    if (leadsOutside(name))
      throw new UsageError(
        `--writes ${name} is outside the working folder. Give a name within it.`,
      );
    const path = posix.join(`${basename(file, '.transcript')}.expected`, name);
    return { name, path, bytes: Buffer.alloc(0) };
  });
  const taken = [file, ...writes.map(({ path }) => join(dirname(file), path))].find(existsSync);
  if (taken)
    throw new UsageError(
      `${taken} exists. Choose another name, delete it, or refresh it with "goldenrun update".`,
    );

  const { seed, stderr, end, points } = flags;
  const files = flags.files?.map((path) => pathFrom(dirname(file), path));
  const meta: FrontMatter = { source: 'recorded', seed, stderr, end, files, points };
  if (flags.hidden) meta.visibility = 'hidden';
  if (flags.args !== undefined) {
    meta.args = parseArgs(flags.args, (problem) => {
      throw new UsageError(`--${problem}`);
    });
  }
  const terms = new SettingsReader().forCase(file, { meta });
  if (flags.program === undefined && !hasTarget(flags)) flags.solution = modelOf(terms.settings);
  if ((flags.program === undefined) !== hasTarget(flags))
    throw new UsageError(
      'Say what to record, with one of --program NAME, --solution FILE and -- COMMAND, or with "model" in goldenrun.json.',
    );
  const attached = { ...terms.attached, ...(writes.length > 0 && { writes }) };
  return blankCase(file, meta, { ...terms, attached }, { ...flags, feed: 'turns' });
}

async function recordProgram(name: string, blank: Case, user: User): Promise<Recording> {
  const { meta, file } = blank.golden;
  const { stderr, end } = blank.settings;
  const reference = await loadProgram(name, '.');
  const keys: FrontMatter = { program: nameFrom(dirname(file), reference) };
  if (reference.program.random) keys.seed = meta.seed ?? process.env.GOLDENRUN_SEED ?? freshSeed();
  const run = await recordReference(reference.program, { ...meta, ...keys, stderr, end }, user);
  return {
    run,
    keys,
    doubts: [...doubtsInReference(reference, [blank]), ...doubtsAbout(run, run)],
  };
}

async function recordTarget(flags: Flags, blank: Case, user: User): Promise<Recording> {
  const { golden, settings } = blank;
  const part = { cases: [], settings, provide: golden.attached.provide };
  const target = await openTarget({ ...flags, fresh: true }, [part]);
  let model: Player | undefined;
  try {
    const built = await target.build(part);
    if (!(built instanceof Runner)) throw new UsageError(`${built.hint}\n${built.detail ?? ''}`);
    model = built.program;
    const run = await recordModel(model, blank, user);
    const sources = sourcesOf(model, flags.command);
    const doubts = [
      ...sources.flatMap((source) => doubtsInSource(source, [blank])),
      ...doubtsAbout(run, run.limit ? run : await repeatRun(model, blank, run)),
      ...(await doubtsAboutOrder(model, sources, [blank, run])),
    ];
    const end = golden.meta.end ?? (run.starvedAt === undefined ? undefined : 'eof');
    return { run, keys: { end }, doubts };
  } finally {
    model?.close?.();
    target.close();
  }
}
