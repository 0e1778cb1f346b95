import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Argument } from 'commander';
import { prepareForStudents, type CaseOptions } from '../../core/check/cases';
import type { Case } from '../../core/judge/case';
import { isVisible } from '../../core/judge/golden';
import { totalPoints } from '../../core/grading/grade';
import { hidingSlips } from '../../core/suite/hiding-slips';
import { packSuite } from '../../core/export/pack-suite';
import { toolsNamedIn } from '../../core/languages/commands/by-commands';
import { CHECKER_MARK } from '../../core/languages/solution';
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
  rare,
  refuseCommand,
  wholeNumber,
  type AddCommand,
} from './options';
import { tellWarnings } from './run-check';
import { print, tell } from './terminal';

/** Gradescope's own limit is ten minutes unless it is raised, and past it a student would get nothing. */
const DEFAULT_BUDGET = 570;

type Flags = CaseOptions & { out: string; timeBudget: number; apt?: string };
type Packed = ReturnType<typeof packSuite>;

export const addExport: AddCommand = (cli, command) => {
  const subcommand = cli
    .command('export')
    .description('make one file for students to check with, or an autograder to upload')
    .addArgument(new Argument('<kind>', 'whom it is for').choices(['student', 'gradescope']))
    .argument('<suite>', 'a folder of goldens, or a bundled program')
    .requiredOption('--out <file>', 'the .js or .zip to write')
    .addOption(
      rare('--apt <packages>', 'what the autograder installs for "build" and "run", with commas'),
    )
    .addOption(
      rare('--time-budget <seconds>', "when the autograder stops, just under Gradescope's limit")
        .argParser(wholeNumber)
        .default(DEFAULT_BUDGET),
    );
  addSettings(addIncludeReplica(subcommand)).action(
    async (kind: string, suite: string, flags: Flags) => {
      refuseCommand(command, 'export');
      const goldens = findGoldens([suite], BUNDLED_SUITES);
      tellWarnings(goldens);
      const cases = await prepareForStudents(goldens, flags, loadProgram);
      const shown = kind === 'student' ? cases.filter(isVisible) : cases;
      if (shown.length === 0)
        throw new UsageError(`${suite} has no visible case to give to students.`);
      const models = [...new Set(goldens.flatMap(({ settings }) => settings.model ?? []))];
      const packed = packSuite(shown, { flags, runtime: builtFile('runtime'), models });
      const next = await (kind === 'student' ? saveChecker : saveAutograder)(packed, shown, flags);
      const hidden = cases.length - shown.length;
      const left = hidden > 0 ? `, and without ${count(hidden, 'hidden one')}` : '';
      print(
        `${visible(`Wrote ${flags.out} with ${count(shown.length, 'case')}${left}. ${next}`)}\n`,
      );
    },
  );
};

/** Each of these two gives the instructor's next step. */
function saveChecker(packed: Packed, cases: readonly Case[], { out }: Flags): string {
  if (!/\.c?js$/.test(out))
    throw new UsageError('Node runs this file, so give --out a name that ends in .js.');
  for (const slip of hidingSlips(cases.map(({ golden }) => golden))) tell(visible(slip));
  const suite = Object.fromEntries(
    [...packed].map(([name, content]) => [name, exactText(Buffer.from(content))]),
  );
  const checker = readFileSync(builtFile('student'), 'utf8');
  saveFile(out, `${CHECKER_MARK}\nvar GOLDENRUN_SUITE = ${JSON.stringify(suite)};\n${checker}`);
  return `Students run: node ${basename(out)} THEIR-FILE`;
}

async function saveAutograder(
  packed: Packed,
  cases: readonly Case[],
  flags: Flags,
): Promise<string> {
  const commands = cases.flatMap(({ settings: { build = [], run = [] } }) => [build, run]);
  const tools = [...new Set(commands.flatMap(toolsNamedIn))];
  const packages = flags.apt?.match(/[^\s,]+/g) ?? [];
  if (tools.length > 0 && packages.length === 0)
    tell(visible(`The autograder needs ${tools.join(', ')}. Name what Ubuntu lacks with --apt.`));
  const guessed = cases.flatMap(({ golden, settings: { presentationCredit, match } }) =>
    presentationCredit && match !== 'answers' && !golden.meta.answers ? golden : [],
  );
  if (guessed[0]) {
    const how = guessed.some(({ inputFile }) => inputFile)
      ? ', and for that write each pair as a transcript'
      : '';
    tell(
      `Nobody reviews on Gradescope, so where presentationCredit is on, a guess at what is wording decides the score of ${count(guessed.length, 'case')}, such as ${visible(guessed[0].label)}. State "answers" in each one's front matter${how}.`,
    );
  }
  const { autograderZip } = await import('../../core/export/gradescope/archive.js');
  const setup = { command: builtFile('command'), budget: flags.timeBudget, packages, tools };
  saveFile(flags.out, autograderZip(packed, setup));
  return `Set the autograder's points to ${totalPoints(cases)}.`;
}
