import { randomInt } from 'node:crypto';
import type { Case } from '../../judge/case';
import { asUser } from '../../execute/process/linux/as-user';
import { NotASolution, solutionOf } from '../../languages/solution';
import { showsHashCode } from '../../check/target';
import { BuildTools } from '../../languages/build-tools';
import { messageOf } from '../../support/usage-error';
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

/** Grades one submission inside Gradescope. The results are valid at every moment, in case time runs out. */
export async function autograde(
  cases: readonly Case[],
  submission: string,
  resultsFile: string,
): Promise<void> {
  const notes: string[] = [];
  let latest: GradedSolution | undefined;
  const save = (graded = latest): void =>
    saveFile(resultsFile, resultsJson(cases, (latest = graded), notes, process.uptime()));
  const id = randomInt(...USER_IDS);
  const tools = new BuildTools({
    isolation: asUser({ uid: id, gid: id }),
    provesMachine: true,
    fresh: cases.some(({ golden }) => showsHashCode(golden)),
  });
  try {
    if (process.getuid?.() !== 0)
      throw new Error('It must start as root, to run the submission as another user.');
    save();
    const solution = solutionOf(await unpack(folderEntries(submission), notes));
    const graded = await gradeSolution(solution, cases, tools, { onCase: save });
    notes.push(...graded.notes);
    save(graded);
  } catch (error) {
    // Only instructors see stderr. The cause may quote a program that has seen a hidden case.
    console.error(messageOf(error));
    notes.push(
      error instanceof NotASolution
        ? `Your submission could not be graded. ${error.message}`
        : "The autograder failed. Please tell your instructor, who can see why in the autograder's output.",
    );
    save();
  } finally {
    for (const warning of tools.warnings) console.error(warning);
    tools.close();
  }
}
