import { existsSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import { casesForStudents, type Case, type CaseOptions } from '../../core/check/cases';
import { showsHashCode } from '../../core/check/target';
import { scoresOf, totalPoints, type Grade } from '../../core/grading/grade';
import { LAYOUT_NAMES, type LayoutName } from '../../core/grading/lms/layout-names';
import { labelOf } from '../../core/grading/lms/submission';
import { NO_ISOLATION } from '../../core/process/isolation';
import { openSandbox } from '../../core/process/linux/sandbox';
import { BuildTools } from '../../core/solution/build-tools';
import { findGoldens } from '../../core/suite/find-goldens';
import { UsageError } from '../../core/support/usage-error';
import { visible } from '../../core/support/visible';
import { count, someOf } from '../../core/support/words';
import { loadProgram } from '../load-program';
import { BUNDLED_SUITES } from '../paths';
import { addIncludeReplica, addJobs, addSettings, refuseCommand, type AddCommand } from './options';
import { tellWarnings } from './run-check';
import { print, tell, withProgress } from './terminal';

type Flags = CaseOptions & {
  out: string;
  jobs: number;
  sandbox: boolean;
  add?: boolean;
  layout?: LayoutName;
  gradebook?: string;
  column?: string;
  scaleTo?: number;
};

export const addGrade: AddCommand = (cli, command) => {
  const subcommand = cli
    .command('grade')
    .description('grade a class: scores, feedback and a report')
    .argument('<suite>', 'a folder of goldens, or a bundled program')
    .argument('<submissions>', "your LMS's zip, or a folder with a folder for each student")
    .requiredOption('--out <folder>', 'where the results go')
    .option('--add', "grade these into the results there, and keep everyone else's")
    .addOption(
      new Option('--layout <name>', 'how the submissions are named (default: found)').choices(
        LAYOUT_NAMES,
      ),
    )
    .option('--gradebook <file>', "your LMS's gradebook export, to be filled")
    .option('--column <name>', "the gradebook's column, where there is a choice")
    .option('--scale-to <points>', 'what full marks are in the gradebook', positiveNumber)
    .option('--stop-early', 'cut a case short where the program has hung twice before')
    .option('--no-sandbox', 'run submissions with all your own rights')
    .option('--fresh', 'start a new JVM or Python for every case');
  for (const add of [addJobs, addIncludeReplica, addSettings]) add(subcommand);
  subcommand.action((suite: string, source: string, flags: Flags) => {
    refuseCommand(command, 'grade');
    return grade(suite, source, flags);
  });
};

async function grade(suite: string, source: string, flags: Flags): Promise<void> {
  const { out, jobs, fresh, sandbox, stopEarly, layout, gradebook: file, column, scaleTo } = flags;
  // Loaded only now: the libraries for archives and CSV would slow the start of every other command.
  const steps = await import('../../core/grading/index.js');
  refuseClashes(flags, steps.gradebookName(file ?? ''));
  const goldens = findGoldens([suite], BUNDLED_SUITES);
  tellWarnings(goldens);
  const cases = await casesForStudents(goldens, flags, loadProgram);
  const cache = new steps.ResumeCache(join(out, '.progress'), cases, { sandbox, fresh, stopEarly });
  const earlier = flags.add ? cache.earlierClass() : [];
  if (!earlier) {
    throw new UsageError(
      `${out} holds no results of this suite with these flags, so there is nothing to --add to. Give the flags of the first run, or grade the whole class again.`,
    );
  }

  const { title, submissions, ignored, close } = await steps.takeIn(source, {
    out: existsSync(out) ? realpathSync(out) : resolve(out),
    layout,
  });
  let tools: BuildTools | undefined;
  try {
    const arriving = submissions.flatMap(({ key, students }) =>
      students.map((student) => ({ key, student })),
    );
    say([`Found ${title}, with ${count(arriving.length, 'student')}.`]);
    const students = [...earlier.filter((old) => !steps.isAmong(old, arriving)), ...arriving].map(
      ({ student }) => student,
    );
    const gradebook =
      file === undefined
        ? undefined
        : {
            ...steps.openGradebook({
              file,
              column,
              students,
              maxScore: totalPoints(cases),
              scaleTo,
            }),
            file,
          };
    for (const warning of gradebook?.warnings ?? []) tell(visible(warning));

    const suiteFiles = goldens.flatMap(({ file, attached }) => [
      dirname(file),
      ...Object.values(attached)
        .flat()
        .map(({ path }) => path),
    ]);
    const secrets = new Set(['.', BUNDLED_SUITES, source, out, file ?? '.', ...suiteFiles]);
    tools = new BuildTools({
      isolation: sandbox ? openSandbox([...secrets]) : NO_ISOLATION,
      fresh: fresh || goldens.some(showsHashCode),
      remember: cache.remember,
      provesMachine: true,
    });
    mkdirSync(out, { recursive: true });
    const grading = { cases, tools, jobs, cache, stopEarly };
    const graded = await withProgress('Graded', (onProgress) =>
      steps.gradeClass(submissions, { ...grading, onProgress }),
    );

    const all = flags.add ? steps.withAdded(earlier, graded.grades) : graded.grades;
    cache.saveClass(all);
    const grades = steps.withholdForFaultyGoldens(cases, all, cache);
    const { written, stale, dropped } = steps.writeResults(out, {
      cases,
      grades,
      ignored,
      gradebook,
      gradedOf: (key) => cache.gradedOf(key),
    });
    say([
      ...ignored.map((note) => `Ignored ${note}`),
      ...summary(cases, grades),
      ...(graded.reused > 0
        ? [`${count(graded.reused, 'submission')} had not changed since the last run.`]
        : []),
      `Wrote ${written.join(', ')}`,
    ]);
    if (dropped) tell(visible(dropped));
    if (stale.length > 0) tell(`Not from this run, and left as they are: ${someOf(stale, 10)}`);
    const ourFaults =
      graded.ourFaults + grades.filter(({ isGoldensFault }) => isGoldensFault).length;
    if (ourFaults > 0) {
      throw new UsageError(
        `${count(ourFaults, 'submission')} could not be graded through no fault of the student. Mend the cause above and run this again.`,
      );
    }
  } finally {
    tools?.close();
    close();
  }
}

function refuseClashes({ out, gradebook, column, scaleTo }: Flags, filledName: string): void {
  if (gradebook === undefined && (column !== undefined || scaleTo !== undefined))
    throw new UsageError('--column and --scale-to are for the gradebook. Give --gradebook too.');
  if (
    gradebook !== undefined &&
    ['grades.csv', filledName].some((name) => resolve(out, name) === resolve(gradebook))
  )
    throw new UsageError(`The results would overwrite ${gradebook}. Choose another --out folder.`);
  if (statSync(out, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new UsageError(`--out names a folder, but ${out} is a file.`);
}

function summary(cases: readonly Case[], grades: readonly Grade[]): string[] {
  const scores = scoresOf(cases, grades);
  const full = scores.filter((score) => score === totalPoints(cases)).length;
  return [
    ...grades.flatMap(({ student, notes }) =>
      notes.map((note) => `Note on ${labelOf(student)}: ${note}`),
    ),
    ...grades.flatMap(({ student, problem }) =>
      problem ? `Not graded: ${labelOf(student)}. ${problem}` : [],
    ),
    `Graded ${scores.length} of ${count(grades.length, 'student')} on ${count(cases.length, 'case')}: ${full} with full marks.`,
  ];
}

function say(lines: readonly string[]): void {
  print(`${lines.map(visible).join('\n')}\n`);
}

function positiveNumber(text: string): number {
  if (Number(text) > 0 && Number(text) < 1e9) return Number(text);
  throw new InvalidArgumentError('It must be a number above 0, such as 25.');
}
