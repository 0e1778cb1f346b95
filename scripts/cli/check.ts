import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { InvalidArgumentError } from 'commander';
import type { CheckOptions } from '../../core/check/check';
import { hasTarget } from '../../core/check/target';
import type { Golden } from '../../core/judge/golden';
import { looksLikeProgram } from '../../core/languages/solution';
import { findGoldens } from '../../core/suite/find-goldens';
import { SettingsReader } from '../../core/suite/settings-reader';
import { UsageError } from '../../core/support/usage-error';
import { isReferenceFile } from '../load-program';
import { BUNDLED_SUITES } from '../paths';
import {
  addIncludeReplica,
  addJobs,
  addReport,
  addSettings,
  addStopEarly,
  addTarget,
  rare,
  repeatFlags,
  type AddCommand,
} from './options';
import { runCheck, type CheckFlags } from './run-check';
import { commandLine, tell } from './terminal';

export const addCheck: AddCommand = (cli, command) => {
  const check = cli
    .command('check')
    .description('compare a program with goldens')
    .usage('[suite...] [source-file] [options]')
    .argument('[suite...]', 'a transcript, a folder, or a bundled program (default: all bundled)')
    .addOption(rare('--in-process', "run each golden's own program without a child process"))
    .addOption(rare('--shard <I/N>', 'run only the Ith of N equal parts').argParser(parseShard));
  for (const add of [addReport, addJobs, addStopEarly, addIncludeReplica, addTarget, addSettings])
    add(check);

  check.action(async (words: string[], given: CheckFlags) => {
    const isSource = (word: string): boolean =>
      looksLikeProgram(word) && !statSync(word, { throwIfNoEntry: false })?.isDirectory();
    const suites = words.filter((word) => !isSource(word));
    const sources = words.filter(isSource);
    if (sources.length + Number(given.solution !== undefined) > 1)
      throw new UsageError(
        'Name only the file that starts your program. The files that it uses are found beside it.',
      );
    const flags = { ...given, command, solution: given.solution ?? sources[0] };
    let found: Golden[] = [];
    await runCheck({
      flags,
      goldens() {
        found = findGoldens(suites, BUNDLED_SUITES);
        return found;
      },
      watched: given.watch ? [...suites, ...suites.flatMap(modelNear)] : [],
      rerunOf: ({ line, file }) =>
        commandLine([
          'check',
          ...(line || suites.length === 0 ? [file] : suites),
          ...repeatFlags(flags),
        ]),
    });
    if (hasTarget(flags) && suites.length === 0)
      tell('No suite was named, so all the bundled ones were used. Name yours after "check".');
    if (!hasTarget(flags)) tellWhoseProgram(found, suites);
  });
};

/** A student who forgets to name their file must not take this PASS for their own. */
function tellWhoseProgram(goldens: readonly Golden[], suites: readonly string[]): void {
  const isBundled = goldens.every(
    ({ meta, settings }) => !settings.model && !isReferenceFile(meta.program ?? ''),
  );
  // An instructor's own model is checked often, by scripts that want no advice.
  if (!isBundled && !process.stderr.isTTY) return;
  const whose = isBundled ? 'the bundled program' : "the suite's own program";
  const yours = commandLine(['check', ...(suites.length > 0 ? suites : ['SUITE']), 'YOUR-FILE']);
  tell(`That ran ${whose}, and no file of yours. To check your own: ${yours}`);
}

function modelNear(suite: string): string | string[] {
  return new SettingsReader().forFolder(resolve(suite)).settings.model ?? [];
}

function parseShard(text: string): CheckOptions['shard'] {
  const [, index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('Write I/N with I from 1 to N, such as 2/4.');
}
