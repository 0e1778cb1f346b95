import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Argument } from 'commander';
import { casesForStudents, isVisible, type CaseOptions } from '../../core/check/cases';
import { totalPoints } from '../../core/grading/grade';
import { packSuite } from '../../core/grading/pack-suite';
import { CHECKER_MARK } from '../../core/solution/solution';
import { findGoldens } from '../../core/suite/find-goldens';
import { exactText } from '../../core/support/exact-bytes';
import { saveFile } from '../../core/support/save-file';
import { UsageError } from '../../core/support/usage-error';
import { visible } from '../../core/support/visible';
import { count } from '../../core/support/words';
import { loadProgram } from '../load-program';
import { builtFile, BUNDLED_SUITES } from '../paths';
import {
  addIncludeReplica,
  addSettings,
  refuseCommand,
  wholeNumber,
  type AddCommand,
} from './options';
import { tellWarnings } from './run-check';
import { print } from './terminal';

/** Gradescope's own limit is ten minutes unless it is raised, and past it a student would get nothing. */
const DEFAULT_BUDGET = 570;

type Flags = CaseOptions & { out: string; timeBudget: number };

export const addExport: AddCommand = (cli, command) => {
  const subcommand = cli
    .command('export')
    .description('make one file for students to check with, or an autograder to upload')
    .addArgument(new Argument('<kind>').choices(['student', 'gradescope']))
    .argument('<suite>', 'a folder of goldens, or a bundled program')
    .requiredOption('--out <file>', 'the .js or .zip to write')
    .option(
      '--time-budget <seconds>',
      "when the autograder stops, just under Gradescope's limit",
      wholeNumber,
      DEFAULT_BUDGET,
    );
  addSettings(addIncludeReplica(subcommand)).action(
    async (kind: string, suite: string, flags: Flags) => {
      refuseCommand(command, 'export');
      const goldens = findGoldens([suite], BUNDLED_SUITES);
      tellWarnings(goldens);
      const cases = await casesForStudents(goldens, flags, loadProgram);
      const shown = kind === 'student' ? cases.filter(isVisible) : cases;
      if (shown.length === 0)
        throw new UsageError(`${suite} has no visible case to give to students.`);
      if (kind === 'student' && !/\.c?js$/.test(flags.out))
        throw new UsageError('Node runs this file, so give --out a name that ends in .js.');
      const packed = packSuite(shown, flags, builtFile('runtime'));

      let next = `Students run: node ${basename(flags.out)} THEIR-FILE`;
      if (kind === 'student') {
        saveFile(flags.out, studentFile(packed));
      } else {
        const { autograderZip } = await import('../../core/grading/gradescope/archive.js');
        saveFile(flags.out, autograderZip(packed, builtFile('goldenrun'), flags.timeBudget));
        next = `Set the autograder's points to ${totalPoints(cases)}.`;
      }
      const left =
        shown.length < cases.length
          ? `, and without ${count(cases.length - shown.length, 'hidden one')}`
          : '';
      print(
        `${visible(`Wrote ${flags.out} with ${count(shown.length, 'case')}${left}. ${next}`)}\n`,
      );
    },
  );
};

function studentFile(packed: ReadonlyMap<string, string | Buffer>): string {
  const suite = Object.fromEntries(
    [...packed].map(([name, content]) => [name, exactText(Buffer.from(content))]),
  );
  return `${CHECKER_MARK}\nvar GOLDENRUN_SUITE = ${JSON.stringify(suite)};\n${readFileSync(builtFile('student'), 'utf8')}`;
}
