import { prepareForStudents } from '../../core/check/cases';
import { findGoldens } from '../../core/suite/find-goldens';
import { loadProgram } from '../load-program';
import type { AddCommand } from './options';

/** What an exported autograder runs. It ships with its own copy of goldenrun, so this is not public. */
export const addAutograde: AddCommand = (cli) => {
  cli
    .command('autograde <suite> <submission> <results> <budget>', { hidden: true })
    .action(async (suite: string, submission: string, resultsFile: string, budget: string) => {
      const { autograde } = await import('../../core/export/gradescope/autograde.js');
      const cases = await prepareForStudents(findGoldens([suite], suite), {}, loadProgram);
      await autograde(cases, { submission, resultsFile, budget: Number(budget) });
    });
};
