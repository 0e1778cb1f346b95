import { existsSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { casesForStudents, type Case, type CaseOptions } from '../../core/check/cases';
import { labelOf, scoresOf, totalPoints } from '../../core/grading/grade';
import type { GradedClass } from '../../core/grading/grade-class';
import { NO_ISOLATION } from '../../core/process/isolation';
import { openSandbox } from '../../core/process/linux/sandbox';
import { BuildTools } from '../../core/solution/build-tools';
import { UsageError } from '../../core/support/usage-error';
import { visible } from '../../core/support/visible';
import { count, someOf } from '../../core/support/words';
import { findGoldens } from '../../core/suite/find-goldens';
import { loadProgram } from '../load-program';
import { addIncludeReplica, addJobs, addSettings, refuseCommand, type AddCommand } from './options';
import { BUNDLED_SUITES } from '../paths';
import { print, tell, withProgress } from './terminal';

type Flags = CaseOptions & {
  out: string;
  jobs: number;
  sandbox: boolean;
  gradebook?: string;
  column?: string;
};

export const addGrade: AddCommand = (cli, command) => {
  const subcommand = cli
    .command('grade')
    .description('grade a class: scores, feedback and a report')
    .argument('<suite>', 'a folder of goldens, or a bundled program')
    .argument('<submissions>', "a folder for each student, a Gradescope export, or Canvas's zip")
    .requiredOption('--out <folder>', 'where the results go')
    .option('--gradebook <csv>', 'your Canvas gradebook export, to be filled')
    .option('--column <name>', "the gradebook's column for this assignment")
    .option('--no-sandbox', 'run submissions with all your own rights')
    .option('--fresh', 'start a new JVM or Python for every case');
  for (const add of [addJobs, addIncludeReplica, addSettings]) add(subcommand);
  subcommand.action((suite: string, source: string, flags: Flags) => {
    refuseCommand(command, 'grade');
    return grade(suite, source, flags);
  });
};

async function grade(suite: string, source: string, flags: Flags): Promise<void> {
  const { out, jobs, fresh, sandbox, gradebook: book, column = '' } = flags;
  if ((book === undefined) !== (flags.column === undefined))
    throw new UsageError('--gradebook and --column go together. Give both.');
  if (
    book !== undefined &&
    ['grades.csv', 'gradebook.csv'].some((name) => resolve(out, name) === resolve(book))
  ) {
    throw new UsageError(`The results would overwrite ${book}. Choose another --out folder.`);
  }
  if (statSync(out, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new UsageError(`--out names a folder, but ${out} is a file.`);
  }
  // Loaded only now: the libraries for zip and CSV would slow the start of every other command.
  const { takeIn, openGradebook, gradeClass, ResumeCache, writeResults } =
    await import('../../core/grading/index.js');

  const cases = await casesForStudents(findGoldens([suite], BUNDLED_SUITES), flags, loadProgram);
  const { submissions, ignored, close } = await takeIn(
    source,
    existsSync(out) ? realpathSync(out) : resolve(out),
  );
  let tools: BuildTools | undefined;
  try {
    const students = submissions.flatMap((submission) => submission.students);
    const gradebook =
      book === undefined ? undefined : openGradebook(book, column, students, totalPoints(cases));
    for (const warning of gradebook?.warnings ?? []) tell(visible(warning));

    const goldenFolders = new Set(cases.map(({ golden }) => dirname(golden.file)));
    const secrets = ['.', BUNDLED_SUITES, source, out, book ?? '.', ...goldenFolders];
    tools = new BuildTools({
      isolation: sandbox ? await openSandbox(secrets) : NO_ISOLATION,
      fresh,
    });
    mkdirSync(out, { recursive: true });
    const grading = {
      cases,
      tools,
      jobs,
      progress: new ResumeCache(join(out, '.progress'), cases, { sandbox, fresh }),
    };
    const graded = await withProgress('Graded', (onProgress) =>
      gradeClass(submissions, { ...grading, onProgress }),
    );

    const { written, stale } = writeResults(out, {
      cases,
      grades: graded.grades,
      ignored,
      gradebook,
    });
    print(
      `${[...summary(cases, graded, ignored), `Wrote ${written.join(', ')}`].map(visible).join('\n')}\n`,
    );
    if (stale.length > 0) tell(`Not from this run, and left as they are: ${someOf(stale, 10)}`);
    if (graded.ourFaults > 0) {
      throw new UsageError(
        `${count(graded.ourFaults, 'submission')} could not be graded through no fault of the student. Mend the cause above and run this again.`,
      );
    }
  } finally {
    tools?.close();
    close();
  }
}

function summary(
  cases: readonly Case[],
  { grades, reused }: GradedClass,
  ignored: readonly string[],
): string[] {
  const scores = scoresOf(cases, grades);
  const full = scores.filter((score) => score === totalPoints(cases)).length;
  return [
    ...ignored.map((note) => `Ignored ${note}`),
    ...grades.flatMap(({ student, notes }) =>
      notes.map((note) => `Note on ${labelOf(student)}: ${note}`),
    ),
    ...grades.flatMap(({ student, problem }) =>
      problem ? `Not graded: ${labelOf(student)}. ${problem}` : [],
    ),
    `Graded ${scores.length} of ${count(grades.length, 'student')} on ${count(cases.length, 'case')}: ${full} with full marks.`,
    ...(reused > 0 ? [`${count(reused, 'submission')} had not changed since the last run.`] : []),
  ];
}
