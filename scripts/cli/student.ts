// The one file that `goldenrun export student` writes, with a suite put in front of it.
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Command, Option } from 'commander';
import { Scratch } from '../../core/execute/process/scratch';
import { shortName } from '../../core/judge/report/report';
import { findGoldens } from '../../core/suite/find-goldens';
import { bytesOf } from '../../core/support/exact-bytes';
import { suggest } from '../../core/support/suggest';
import { UsageError } from '../../core/support/usage-error';
import {
  addJobs,
  addReport,
  addStopEarly,
  RARE_FLAGS_LAST,
  refuseMissingPaths,
  repeatFlags,
} from './options';
import { runCheck, type CheckFlags } from './run-check';
import { runMain } from './run-main';
import { commandLine } from './terminal';

declare const GOLDENRUN_SUITE: Record<string, string>;

runMain((argv) => {
  const cli = new Command(`node ${basename(process.argv[1] ?? 'check.js')}`)
    .description('Checks your program against the sample runs of this assignment.')
    .argument('[file]', 'your source file or folder (default: this folder)')
    .option('--case <name>', 'run only this case')
    .addOption(new Option('--solution <file>').hideHelp())
    .configureHelp(RARE_FLAGS_LAST)
    .showHelpAfterError('Add --help to see the usage.')
    .exitOverride();
  for (const add of [addReport, addJobs, addStopEarly, refuseMissingPaths]) add(cli);

  cli.action((named: string | undefined, flags: CheckFlags & { case?: string }) => {
    const file = named ?? flags.solution;
    const files = Object.entries(GOLDENRUN_SUITE).map(
      ([name, text]) => [name, bytesOf(text)] as const,
    );
    const root = join(new Scratch().folder(files).path, 'suite');
    const all = existsSync(root) ? findGoldens([], root) : [];
    const goldens = all.filter(({ name }) =>
      [undefined, name, shortName(name)].includes(flags.case),
    );
    const names = all.map(({ name }) => name);
    if (goldens.length === 0)
      throw new UsageError(`There is no case "${flags.case}". ${suggest(flags.case ?? '', names)}`);
    return runCheck({
      flags: { ...flags, solution: file ?? '.' },
      goldens: () => goldens,
      rerunOf: ({ name }) =>
        commandLine([...(file ? [file] : []), '--case', name, ...repeatFlags(flags)]),
    });
  });
  return cli.parseAsync(argv, { from: 'user' });
});
