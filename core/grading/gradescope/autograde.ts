import type { Case } from '../../check/cases';
import { AS_NOBODY } from '../../run/linux/hard-limits';
import { NotASolution } from '../../run/solution-files';
import { Toolbox } from '../../run/toolbox';
import { messageOf } from '../../support/usage-error';
import { writeAtomically } from '../../support/write-atomically';
import type { Outcomes } from '../grade';
import { gradeSolution } from '../grade-solution';
import { folderEntries } from '../submissions/entry';
import { unpack } from '../submissions/unpack';
import { resultsJson } from './results';

/** Grades one submission inside Gradescope. The results are valid at every moment, in case time runs out. */
export async function autograde(
  cases: readonly Case[],
  submission: string,
  resultsFile: string,
): Promise<void> {
  const notes: string[] = [];
  let latest: Outcomes = [];
  const save = (outcomes: Outcomes): void =>
    writeAtomically(resultsFile, resultsJson(cases, (latest = outcomes), notes, process.uptime()));
  const toolbox = new Toolbox({ isolation: AS_NOBODY });
  try {
    if (process.getuid?.() !== 0)
      throw new Error('It must start as root, to run the submission as another user.');
    save([]);
    const files = await unpack(folderEntries(submission), notes);
    const graded = await gradeSolution(files, cases, toolbox, save);
    notes.push(...graded.notes);
    save(graded.outcomes);
  } catch (error) {
    const whose =
      error instanceof NotASolution
        ? 'Your submission could not be graded.'
        : 'The autograder failed. Please tell your instructor.';
    notes.push(`${whose} ${messageOf(error)}`);
    save(latest);
  } finally {
    toolbox.close();
  }
}
