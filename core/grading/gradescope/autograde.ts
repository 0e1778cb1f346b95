import type { Case } from '../../check/cases';
import { NOBODY } from '../../process/isolation';
import { asUser } from '../../process/linux/as-user';
import { NotASolution, solutionOf } from '../../solution/solution';
import { showsHashCode } from '../../check/target';
import { BuildTools } from '../../solution/build-tools';
import { messageOf } from '../../support/usage-error';
import { saveFile } from '../../support/save-file';
import { gradeSolution, type GradedSolution } from '../grade-solution';
import { folderEntries } from '../../solution/files/entry';
import { unpack } from '../archives/unpack';
import { resultsJson } from './results';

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
  const tools = new BuildTools({
    isolation: asUser(NOBODY),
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
    const whose =
      error instanceof NotASolution
        ? 'Your submission could not be graded.'
        : 'The autograder failed. Please tell your instructor.';
    notes.push(`${whose} ${messageOf(error)}`);
    save();
  } finally {
    tools.close();
  }
}
