import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { checkModels, secretsOf } from '../check/model';
import { showsHashCode } from '../check/target';
import { NO_ISOLATION } from '../execute/process/isolation';
import { openSandbox } from '../execute/process/linux/sandbox';
import { BuildTools } from '../languages/build-tools';
import { count } from '../support/words';
import { caseKeys } from './cache/case-keys';
import { Progress } from './cache/progress';
import { ResumeCache } from './cache/resume-cache';
import { readDecisions } from './decisions/decisions';
import { totalPoints } from './grade';
import { gradeClass } from './grade-class';
import { writeResults } from './hand-over';
import { gradesToAddTo, type LastRun } from './last-run';
import { isAmong, withAdded, type Arrival } from './late-hand-ins';
import { openGradebook, type Gradebook } from './lms/gradebook';
import { takeIn, type Intake } from './lms/intake';
import { refuseClashes, type GradeRequest } from './request';

/** All of `goldenrun grade`. */
export async function gradeIntoFolder(request: GradeRequest): Promise<void> {
  const { out, sources, layout, say } = request;
  refuseClashes(request);
  const progress = new Progress(out);
  const realOut = existsSync(out) ? realpathSync(out) : resolve(out);
  const intakes: Intake[] = [];
  try {
    for (const source of sources) {
      const intake = await takeIn(source, { out: realOut, layout });
      intakes.push(intake);
      const where = sources.length > 1 ? ` in ${source}` : '';
      say(`Found ${intake.title}${where}, with ${count(arrivalsOf(intake).length, 'student')}.`);
    }
    await gradeIntakes(request, intakes, progress);
  } finally {
    for (const { close } of intakes) close();
    await progress.unlock();
  }
}

async function gradeIntakes(
  request: GradeRequest,
  intakes: readonly Intake[],
  progress: Progress,
): Promise<void> {
  const { cases, out, add, jobs, sandbox, fresh, stopEarly, warn } = request;
  const lock = (): Promise<void> =>
    progress.lock(() => warn(`Waiting for another run into ${out} to end.`));
  // Locking makes the folder. So that a wrong flag leaves none behind, only --add locks this early.
  if (add && existsSync(out)) await lock();
  const keys = caseKeys(cases);
  const { suite } = keys;
  const earlier = add
    ? gradesToAddTo(progress.read<LastRun>('class'), { cases, suite, out }, warn)
    : [];
  const gradebook = gradebookFor(request, [earlier, ...intakes.map(arrivalsOf)]);
  const decisions = readDecisions(out);
  const goldens = cases.map(({ golden }) => golden);
  const secrets = [...request.secrets, ...request.sources, ...secretsOf(goldens), '.', out];
  if (request.gradebook) secrets.push(request.gradebook);
  const isolation = sandbox ? openSandbox([...new Set(secrets)]) : NO_ISOLATION;
  await lock();

  const last = progress.read<LastRun>('class');
  const cache = new ResumeCache(progress, keys, {
    conditions: { sandbox, fresh, stopEarly },
    // A run that brings new decisions should not wait for every endless loop again.
    keepsUnsteady: last?.decided !== undefined && last.decided !== decisions.key,
  });
  const tools = new BuildTools({
    isolation,
    fresh: fresh || goldens.some(showsHashCode),
    remember: cache.remember,
    provesMachine: true,
  });
  try {
    await checkModels(cases, tools, { jobs, suite });
    const downloads = intakes.map(({ submissions }) => submissions);
    const graded = await request.withProgress((onProgress) =>
      gradeClass(downloads, { cases, suite, tools, cache, jobs, stopEarly, onProgress }),
    );
    const grades = withAdded(earlier, graded.grades);
    const ignored = intakes.flatMap((intake) => intake.ignored);
    writeResults(
      request,
      { ...graded, grades, suite, ignored },
      { progress, cache, last, gradebook },
    );
  } finally {
    tools.warnings.forEach((warning) => warn(warning));
    tools.close();
  }
}

function arrivalsOf({ submissions }: Intake): Arrival[] {
  return submissions.flatMap(({ key, students }) => students.map((student) => ({ key, student })));
}

/** It is opened before anyone is graded, so that a wrong column costs no wait. */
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
