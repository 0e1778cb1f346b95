import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Argument } from 'commander';
import { prepareForStudents, type CaseOptions } from '../../core/check/cases';
import { casesForAutograder, casesForStudents } from '../../core/export/handout';
import { packSuite, type PackedSuite } from '../../core/export/pack-suite';
import { CHECKER_MARK } from '../../core/languages/solution';
import { exactText } from '../../core/support/exact-bytes';
import { totalPoints } from '../../core/grading/grade';
import type { Case } from '../../core/judge/case';
import { toolsNamedIn } from '../../core/languages/commands/by-commands';
import { findGoldensForStudents } from '../../core/suite/for-students';
import { saveFile } from '../../core/support/save-file';
import { UsageError } from '../../core/support/usage-error';
import { visible } from '../../core/support/visible';
import { count } from '../../core/support/words';
import { loadProgram } from '../load-program';
import { builtFile, BUNDLED_SUITES, TYPESCRIPT_FILES } from '../paths';
import {
  addIncludeReplica,
  addSettings,
  rare,
  refuseCommand,
  wholeNumber,
  type AddCommand,
} from './options';
import { tellWarnings } from './run-check';
import { print, tell } from './terminal';

/** Gradescope's own limit is ten minutes unless it is raised, and past it a student would get nothing. */
const DEFAULT_BUDGET = 570;

type Flags = CaseOptions & { out: string; timeBudget: number; apt?: string; python: boolean };

/** Each kind has the cases that it may hold, and a way to write them that gives the instructor's next step. */
const KINDS = {
  student: { select: casesForStudents, save: saveStudentFile },
  page: { select: casesForStudents, save: savePage },
  gradescope: { select: casesForAutograder, save: saveAutograder },
};

export const addExport: AddCommand = (cli, command) => {
  const subcommand = cli
    .command('export')
    .description('make one file or web page for students to check with, or an autograder to upload')
    .addArgument(new Argument('<kind>', 'whom it is for').choices(Object.keys(KINDS)))
    .argument('<suite>', 'a folder of goldens, or a bundled program')
    .requiredOption('--out <file>', 'the .js, .html or .zip to write')
    .option('--no-python', 'leave Python out of the page, which then has under 1 MB')
    .addOption(
      rare('--apt <packages>', 'what the autograder installs for "build" and "run", with commas'),
    )
    .addOption(
      rare('--time-budget <seconds>', "when the autograder stops, just under Gradescope's limit")
        .argParser(wholeNumber)
        .default(DEFAULT_BUDGET),
    );
  addSettings(addIncludeReplica(subcommand)).action(
    async (kind: keyof typeof KINDS, suite: string, flags: Flags) => {
      refuseCommand(command, 'export');
      if (!flags.python && kind !== 'page')
        throw new UsageError('--no-python is only for "export page". Leave it out.');
      const goldens = findGoldensForStudents([suite], BUNDLED_SUITES);
      tellWarnings(goldens);
      // A page is for practice, so a suite with only the replica's goldens, as game-show is, gives those.
      if (kind === 'page' && goldens.every(({ meta }) => meta.scope === 'replica'))
        flags.includeReplica = true;
      const cases = await prepareForStudents(goldens, flags, loadProgram);
      const shown = KINDS[kind].select(cases, tell);
      const next = await KINDS[kind].save(shown, flags);
      const hidden = cases.length - shown.length;
      const left = hidden > 0 ? `, and without ${count(hidden, 'hidden one')}` : '';
      print(
        `${visible(`Wrote ${flags.out} with ${count(shown.length, 'case')}${left}. ${next}`)}\n`,
      );
    },
  );
};

function saveStudentFile(cases: readonly Case[], { out }: Flags): string {
  if (!/\.c?js$/.test(out))
    throw new UsageError('Node runs this file, so give --out a name that ends in .js.');
  saveFile(out, studentFile(packSuite(cases, builtFile('runtime')), builtFile('student')));
  return `Students run: node ${basename(out)} THEIR-FILE`;
}

async function savePage(cases: readonly Case[], flags: Flags): Promise<string> {
  const page = await import('./export-page.js');
  return page.savePage(cases, flags);
}

async function saveAutograder(cases: readonly Case[], flags: Flags): Promise<string> {
  const commands = cases.flatMap(({ settings: { build = [], run = [] } }) => [build, run]);
  const tools = [...new Set(commands.flatMap(toolsNamedIn))];
  const packages = flags.apt?.match(/[^\s,]+/g) ?? [];
  if (tools.length > 0 && packages.length === 0)
    tell(visible(`The autograder needs ${tools.join(', ')}. Name what Ubuntu lacks with --apt.`));
  warnOfGuesses(cases);
  const { autograderZip } = await import('../../core/export/gradescope/archive.js');
  const setup = {
    command: builtFile('command'),
    // A suite with commands of its own never has goldenrun translate TypeScript.
    companions: cases.every(({ settings }) => settings.run) ? [] : TYPESCRIPT_FILES,
    budget: flags.timeBudget,
    packages,
    tools,
  };
  saveFile(flags.out, autograderZip(packSuite(cases, builtFile('runtime')), setup));
  return `Set the autograder's points to ${totalPoints(cases)}.`;
}

function warnOfGuesses(cases: readonly Case[]): void {
  const guessed = cases.flatMap(({ golden, settings: { presentationCredit, match } }) =>
    presentationCredit && match !== 'answers' && !golden.meta.answers ? golden : [],
  );
  if (!guessed[0]) return;
  const how = guessed.some(({ inputFile }) => inputFile)
    ? ', and for that write each pair as a transcript'
    : '';
  tell(
    `Nobody reviews on Gradescope, so where presentationCredit is on, a guess at what is wording decides the score of ${count(guessed.length, 'case')}, such as ${visible(guessed[0].label)}. State "answers" in each one's front matter${how}.`,
  );
}

/** The one file that students check with: the suite, and then `checker`, the built scripts/cli/student.ts. */
function studentFile(packed: PackedSuite, checker: string): string {
  const texts = [...packed].map(([name, content]) => [name, exactText(Buffer.from(content))]);
  const suite = JSON.stringify(Object.fromEntries(texts));
  return `${CHECKER_MARK}\nvar GOLDENRUN_SUITE = ${suite};\n${readFileSync(checker, 'utf8')}`;
}
