import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { InvalidArgumentError } from 'commander';
import { prepareForStudents, type CaseOptions } from '../../core/check/cases';
import { digest } from '../../core/grading/cache/digest';
import type { GradeFlags } from '../../core/grading/grade-into-folder';
import { LAYOUT_NAMES } from '../../core/grading/lms/layout-names';
import { findGoldensForStudents } from '../../core/suite/for-students';
import { flagFor } from '../../core/judge/transcript/settings';
import { visible } from '../../core/support/visible';
import { loadProgram } from '../load-program';
import { builtFile, BUNDLED_SUITES } from '../paths';
import {
  addIncludeReplica,
  addJobs,
  addFresh,
  addNoSandbox,
  addSettings,
  rare,
  refuseCommand,
  repeatFlags,
  type AddCommand,
} from './options';
import { tellWarnings } from './run-check';
import { commandLine, print, tell, withProgress } from './terminal';

type Flags = CaseOptions & GradeFlags;

export const addGrade: AddCommand = (cli, command) => {
  const subcommand = cli
    .command('grade')
    .description('grade a class: scores, feedback and a report')
    .argument('<suite>', 'a folder of goldens, or a bundled program')
    .argument(
      '<submissions...>',
      "your LMS's zip, or a folder with a folder or file for each student; of several, the newest attempt wins",
    )
    .requiredOption('--out <folder>', 'where the results go, and your decisions stay')
    .option('--add', "grade these into the results there, and keep everyone else's")
    .option('--gradebook <file>', "your LMS's gradebook export, to be filled")
    .option('--column <name>', "the gradebook's column, where there is a choice")
    .option('--scale-to <points>', 'what full marks are in the gradebook', positiveNumber)
    .addOption(
      rare('--layout <name>', 'how the submissions are named, if grade cannot tell').choices(
        LAYOUT_NAMES,
      ),
    )
    .addOption(rare('--stop-early', 'cut a case short where the program has hung twice before'));
  for (const add of [addNoSandbox, addFresh, addJobs, addIncludeReplica, addSettings])
    add(subcommand);
  subcommand.action((suite: string, sources: string[], flags: Flags) => {
    refuseCommand(command, 'grade');
    return grade(suite, sources, flags);
  });
};

async function grade(suite: string, sources: string[], flags: Flags): Promise<void> {
  // A run is too short to earn back the time that V8 spends on inlining, on a core that the class needs.
  setFlagsFromString('--no-turbo-inlining');
  // The next start would refuse compiled code that was kept under another flag.
  process.prependListener('exit', () => setFlagsFromString('--turbo-inlining'));
  // Loaded only now: the libraries for archives and CSV would slow the start of every other command.
  const { gradeIntoFolder } = await import('../../core/grading/grade-into-folder.js');
  const goldens = findGoldensForStudents([suite], BUNDLED_SUITES);
  tellWarnings(goldens);
  await gradeIntoFolder({
    ...flags,
    cases: await prepareForStudents(goldens, flags, loadProgram),
    sources,
    secrets: [BUNDLED_SUITES],
    build: digest([readFileSync(builtFile('command'))]),
    commandFor: (all) =>
      commandLine(['grade', suite, ...all, ...ownFlags(flags), ...repeatFlags(flags)]),
    say: (line) => print(`${visible(line)}\n`),
    warn: (message) => tell(visible(message)),
    withProgress: (work) => withProgress('Graded', work),
  });
}

function ownFlags({ out, layout, gradebook, column, scaleTo, sandbox }: Flags): string[] {
  const valued = Object.entries({ out, layout, gradebook, column, scaleTo }).flatMap(
    ([key, value]) => (value === undefined ? [] : [flagFor(key), String(value)]),
  );
  return sandbox ? valued : [...valued, '--no-sandbox'];
}

function positiveNumber(text: string): number {
  if (Number(text) > 0 && Number(text) < 1e9) return Number(text);
  throw new InvalidArgumentError('It must be a number above 0, such as 25.');
}
