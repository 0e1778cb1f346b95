import { randomInt } from 'node:crypto';
import type { Case } from '../../judge/case';
import { asUser } from '../../execute/process/linux/as-user';
import { NotASolution, solutionOf } from '../../languages/solution';
import { needsFreshStart } from '../../check/target';
import { BuildTools } from '../../languages/build-tools';
import { UsageError } from '../../support/usage-error';
import { saveFile } from '../../support/save-file';
import { gradeSolution, type GradedSolution } from '../../grading/grade-solution';
import { folderEntries } from '../../languages/files/entry';
import { unpack } from '../../grading/archives/unpack';
import { resultsJson } from './results';

/**
 * The kernel counts a user's processes across all containers of a host, so each run takes a user
 * of its own by chance. setup.sh gives them names.
 */
const USER_IDS = [50_000, 55_000] as const;

interface Autograding {
  submission: string;
  resultsFile: string;
  /** The seconds after which run_autograder stops this. */
  budget: number;
}

/**
 * Grades one submission inside Gradescope. The results are valid at every moment, in case time runs out.
 * It throws for a fault of the machine, and run_autograder then takes the results away.
 */
export async function autograde(
  cases: readonly Case[],
  { submission, resultsFile, budget }: Autograding,
): Promise<void> {
  if (process.getuid?.() !== 0)
    throw new UsageError('It must start as root, to run the submission as another user.');
  const notes: string[] = [];
  const save = (graded: GradedSolution | undefined, firstNotes: readonly string[]): void =>
    saveFile(resultsFile, resultsJson(cases, graded, [...firstNotes, ...notes], process.uptime()));
  // Results that are not the last are read only if time has run out.
  const saveUnfinished = (graded?: GradedSolution): void =>
    save(graded, [
      `The autograder ran out of time after ${budget} seconds, so the cases that were not finished earn nothing. Look for a loop or a wait that makes your program slow.`,
    ]);

  const id = randomInt(...USER_IDS);
  const tools = new BuildTools({
    isolation: asUser({ uid: id, gid: id }),
    provesMachine: true,
    fresh: cases.some(({ golden }) => needsFreshStart(golden)),
  });
  try {
    saveUnfinished();
    const solution = solutionOf(await unpack(folderEntries(submission), notes));
    const graded = await gradeSolution(solution, cases, tools, { onCase: saveUnfinished });
    save(graded, graded.notes);
  } catch (error) {
    if (!(error instanceof NotASolution)) throw error;
    save(undefined, [`Your submission could not be graded. ${error.message}`]);
  } finally {
    for (const warning of tools.warnings) console.error(warning);
    tools.close();
  }
}
