// All of `goldenrun grade`: take the hand-ins in, grade them, apply the decisions, and write the results.
import { join } from 'node:path';
import { checkModels, secretsOf } from '../check/model';
import { needsFreshStart } from '../check/target';
import { NO_ISOLATION, type Isolation } from '../execute/process/isolation';
import { openSandbox } from '../execute/process/linux/sandbox';
import type { Case } from '../judge/case';
import { BuildTools } from '../languages/build-tools';
import { UsageError } from '../support/usage-error';
import { count } from '../support/words';
import { adviceOn } from './advice';
import {
  arrivalsOf,
  isAmong,
  isOutdated,
  refuseStudentsFolder,
  sortAttempts,
  withAdded,
  type Arrival,
} from './attempts';
import { caseKeys, type CaseDigests } from './cache/case-keys';
import { ResumeCache } from './cache/resume-cache';
import { applyDecisions } from './decisions/decisions';
import { gradebookName, realPathOf, validateOut } from './folder/contents';
import { ResultsFolder } from './folder/results-folder';
import { finalScore, totalPoints, type Grade } from './grade';
import { gradeClass, withholdForFaultyGoldens, type GradedClass } from './grade-class';
import { openGradebook, type Gradebook } from './lms/gradebook';
import { takeIn, type Intake } from './lms/intake';
import type { LayoutName } from './lms/layout-names';
import { labelOf, type Submission } from './lms/submission';
import { resultFiles } from './result-files';
import type { Results } from './results';
import { updateStandings } from './standings';
import { summaryOf } from './summary';

export interface GradeFlags {
  out: string;
  jobs: number;
  sandbox: boolean;
  add?: boolean;
  fresh?: boolean | undefined;
  stopEarly?: boolean | undefined;
  layout?: LayoutName;
  gradebook?: string;
  column?: string;
  scaleTo?: number;
}

/** One call of `grade`. */
export interface GradeRequest extends GradeFlags {
  cases: readonly Case[];
  /** The downloads. */
  sources: readonly string[];
  /** More paths that no submission may see. */
  secrets: readonly string[];
  /** A digest of goldenrun's own code. What another build saved is never reused. */
  build: string;
  /** The command that grades these downloads as this call does. */
  commandFor(sources: readonly string[]): string;
  say(line: string): void;
  warn(message: string): void;
  withProgress<T>(
    work: (onProgress: (done: number, total: number) => void) => Promise<T>,
  ): Promise<T>;
}

export async function gradeIntoFolder(request: GradeRequest): Promise<void> {
  const { out, cases, sources, layout, gradebook, column, scaleTo, say } = request;
  if (gradebook === undefined && (column !== undefined || scaleTo !== undefined))
    throw new UsageError('--column and --scale-to are for the gradebook. Give --gradebook too.');
  validateOut(out, gradebook);
  const keys = caseKeys(cases);
  const folder = new ResultsFolder({ ...request, suite: keys.suite, inputs: inputsOf(request) });
  const intakes: Intake[] = [];
  try {
    for (const source of sources) {
      const intake = await takeIn(source, { out: realPathOf(out), layout });
      intakes.push(intake);
      const where = sources.length > 1 ? ` in ${source}` : '';
      const students = count(arrivalsOf(intake.submissions).length, 'student');
      say(`Found ${intake.title}${where}, with ${students}.`);
    }
    await gradeIntakes(request, intakes, keys, folder);
  } finally {
    for (const { close } of intakes) close();
    await folder.close();
  }
}

async function gradeIntakes(
  request: GradeRequest,
  intakes: readonly Intake[],
  keys: CaseDigests,
  folder: ResultsFolder,
): Promise<void> {
  const { cases, add, jobs, sandbox, fresh, stopEarly, build, warn } = request;
  // Whatever can refuse the call comes before the folder is made, and before anyone is graded.
  const earlier = add ? await folder.openToAdd() : [];
  refuseStudentsFolder(request.sources, earlier);
  const downloads = downloadsToGrade(intakes, earlier, warn);
  const gradebook = gradebookFor(request, [earlier, ...downloads.map(arrivalsOf)]);
  const isolation = isolationFor(request);
  await folder.open();

  const decided = folder.last?.decided;
  const bringsDecisions = folder.readDecisions().key !== decided && decided !== undefined;
  const cache = new ResumeCache(folder.progress, keys, {
    conditions: { build, sandbox, fresh, stopEarly },
    // A run that brings new decisions should not wait for every endless loop again.
    standing: bringsDecisions ? (folder.last?.grades ?? []) : [],
  });
  const tools = new BuildTools({
    isolation,
    fresh: fresh || cases.some(({ golden }) => needsFreshStart(golden)),
    remember: cache.remember,
    provesMachine: true,
  });
  try {
    await checkModels(cases, tools, { jobs, suite: keys.suite });
    const graded = await request.withProgress((onProgress) =>
      gradeClass(downloads, { cases, tools, cache, jobs, stopEarly, onProgress }),
    );
    const grades = withAdded(earlier, graded.grades);
    const ignored = intakes.flatMap((intake) => intake.ignored);
    writeResults(request, { ...graded, grades, ignored }, { folder, cache, gradebook });
  } finally {
    for (const warning of tools.warnings) warn(warning);
    tools.close();
  }
}

/** Applies the instructor's decisions to a graded class, writes the results, and says what came of it. */
function writeResults(
  request: GradeRequest,
  graded: GradedClass & { ignored: string[] },
  parts: { folder: ResultsFolder; cache: ResumeCache; gradebook: Gradebook | undefined },
): void {
  const { cases, out, add = false, say, warn } = request;
  const { folder, cache, gradebook } = parts;
  const { last } = folder;
  // Read again, since the instructor may have saved one while the class was graded.
  const decisions = folder.readDecisions();
  const undecided = { cases, grades: graded.grades, gradedOf: cache.gradedOf };
  const { review, ...decided } = applyDecisions(
    { ...undecided, grades: withholdForFaultyGoldens(undecided) },
    decisions,
  );
  const { grades } = decided;
  const earlierSources = add ? (last?.sources ?? ['EARLIER-SUBMISSIONS']) : [];
  const sources = [
    ...earlierSources.filter((each) => !request.sources.includes(each)),
    ...request.sources,
  ];
  const results: Results = {
    ...decided,
    cases,
    ignored: graded.ignored,
    absent: gradebook?.absent ?? [],
    advice: adviceOn(grades),
    versions: [...new Set(grades.flatMap(({ versions = [] }) => versions))].sort(),
    command: request.commandFor(sources),
  };
  results.warnings.forEach(warn);

  const scores = new Map(grades.map((grade) => [grade.student, finalScore(cases, grade)]));
  const { standings, settled } = updateStandings(
    grades.map(({ key, student, record }) => ({
      key,
      student,
      record,
      score: scores.get(student) ?? null,
    })),
    { earlier: last?.standings ?? [], isAdding: add, heldBy: gradebook?.heldBy },
  );
  const filled = gradebook?.fill(scores, settled);
  filled?.warnings.forEach(warn);
  if (last && gradebook?.adviceOnRepeat) warn(gradebook.adviceOnRepeat);

  const name = gradebookName(request.gradebook ?? '');
  const { key, overrideMaxima } = decisions;
  const paths = folder.commit(
    { sources, grades: graded.grades, standings, decided: key, overrideMaxima },
    resultFiles(results, review, filled && { name, bytes: filled.bytes }),
  );

  summaryOf(results, review, join(out, 'review.csv')).forEach(say);
  if (graded.reused > 0)
    say(`${count(graded.reused, 'submission')} had not changed since the last run.`);
  const tops = new Set(paths.map((path) => join(out, path.replace(/\/.*/, '/'))));
  say(`Wrote ${[...tops].join(', ')}`);
  const ourFaults = graded.ourFaults + grades.filter((each) => each.isGoldensFault).length;
  if (ourFaults > 0) {
    throw new UsageError(
      `${count(ourFaults, 'submission')} could not be graded through no fault of the student. Mend the cause above and run this again.`,
    );
  }
}

function inputsOf({ sources, gradebook }: GradeRequest): string[] {
  return gradebook === undefined ? [...sources] : [...sources, gradebook];
}

function isolationFor(request: GradeRequest): Isolation {
  if (!request.sandbox) return NO_ISOLATION;
  const ofSuite = secretsOf(request.cases.map(({ golden }) => golden));
  const secrets = [...request.secrets, ...inputsOf(request), ...ofSuite, '.', request.out];
  return openSandbox([...new Set(secrets)]);
}

/** Each student's newest hand-in is in the last download that has them. */
function downloadsToGrade(
  intakes: readonly Intake[],
  earlier: readonly Grade[],
  warn: (message: string) => void,
): Submission[][] {
  const downloads = sortAttempts(intakes.map(({ submissions }) => submissions));
  const outdated = new Set(downloads.flat().filter((each) => isOutdated(each, earlier)));
  const names = new Set(arrivalsOf([...outdated]).map(({ student }) => labelOf(student)));
  if (names.size > 0)
    warn(`Passed over, since a newer hand-in has been graded: ${[...names].join('; ')}`);
  return downloads.map((submissions) => submissions.filter((each) => !outdated.has(each)));
}

function gradebookFor(
  request: GradeRequest,
  downloads: readonly Arrival[][],
): Gradebook | undefined {
  const { gradebook: file, cases, warn } = request;
  if (file === undefined) return undefined;
  const students = downloads
    .reduce((all, later) => [...all.filter((old) => !isAmong(old, later)), ...later])
    .map(({ student }) => student);
  const gradebook = openGradebook({ ...request, file, students, maxScore: totalPoints(cases) });
  gradebook.warnings.forEach(warn);
  return gradebook;
}
