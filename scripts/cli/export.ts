import { Argument } from 'commander';
import { casesForStudents, type CaseOptions } from '../../core/check/cases';
import { totalPoints } from '../../core/grading/grade';
import { visible } from '../../core/support/visible';
import { count } from '../../core/support/words';
import { saveFile } from '../../core/support/save-file';
import { findGoldens } from '../../core/suite/find-goldens';
import { loadProgram } from '../load-program';
import { addIncludeReplica, addSettings, refuseCommand, type AddCommand } from './options';
import { builtFile, BUNDLED_SUITES } from '../paths';
import { print } from './terminal';

export const addExport: AddCommand = (cli, command) => {
  const subcommand = cli
    .command('export')
    .description('make an autograder to upload')
    .addArgument(new Argument('<service>').choices(['gradescope']))
    .argument('<suite>', 'a folder of goldens, or a bundled program')
    .requiredOption('--out <zip>', 'the zip to write');
  addSettings(addIncludeReplica(subcommand)).action(
    async (_service: string, suite: string, flags: CaseOptions & { out: string }) => {
      refuseCommand(command, 'export');
      const { autograderZip } = await import('../../core/grading/gradescope/archive.js');
      const cases = await casesForStudents(
        findGoldens([suite], BUNDLED_SUITES),
        flags,
        loadProgram,
      );
      saveFile(
        flags.out,
        autograderZip(cases, { command: builtFile('goldenrun'), runtime: builtFile('runtime') }),
      );
      print(
        `Wrote ${visible(flags.out)} with ${count(cases.length, 'case')}. Set the autograder's points to ${totalPoints(cases)}.\n`,
      );
    },
  );
};
