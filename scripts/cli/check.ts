import { InvalidArgumentError, Option } from 'commander';
import { checkGoldens, type CheckOptions } from '../../core/check/check';
import { failuresOf } from '../../core/report/report';
import { REPORTERS } from '../../core/report/reporters';
import { findGoldens } from '../../core/suite/find-goldens';
import { loadProgram } from '../load-program';
import {
  addIncludeReplica,
  addJobs,
  addSettings,
  addTarget,
  repeatFlags,
  type AddCommand,
} from './options';
import { BUNDLED_SUITES } from '../paths';
import { commandLine, paint, print, tell, withProgress } from './terminal';

type Flags = CheckOptions & { reporter: keyof typeof REPORTERS };

export const addCheck: AddCommand = (cli, command) => {
  const check = cli
    .command('check')
    .description('compare a program with goldens')
    .argument('[suite...]', 'a transcript, a folder, or a bundled program (default: all bundled)')
    .addOption(
      new Option('--reporter <format>', 'how to print the results')
        .choices(Object.keys(REPORTERS))
        .default('pretty'),
    )
    .option('--in-process', "run each golden's own program without a child process")
    .option('--shard <I/N>', 'run only the Ith of N equal parts', parseShard);
  for (const add of [addJobs, addIncludeReplica, addTarget, addSettings]) add(check);

  check.action(async (suites: string[], flags: Flags) => {
    const options = { ...flags, command };
    const goldens = findGoldens(suites, BUNDLED_SUITES);
    const report = await withProgress('Checked', (onProgress) =>
      checkGoldens(goldens, { ...options, onProgress }, loadProgram),
    );
    for (const failure of failuresOf(report)) {
      const again = failure.cause === 'build' ? suites : [failure.file];
      failure.rerun = commandLine(['check', ...again, ...repeatFlags(options)]);
    }
    print(REPORTERS[flags.reporter](report, paint()));
    const hasTarget = options.solution !== undefined || command !== undefined;
    if (hasTarget && suites.length === 0) {
      tell('No suite was named, so all the bundled ones were used. Name yours after "check".');
    } else if (!hasTarget && suites.length > 0 && process.stderr.isTTY) {
      tell("That was each golden's own program. To check yours, add --solution FILE.");
    }
    process.exitCode = report.failed > 0 ? 1 : 0;
  });
};

function parseShard(text: string): CheckOptions['shard'] {
  const [, index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('Write I/N with I from 1 to N, such as 2/4.');
}
