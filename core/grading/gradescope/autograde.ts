import type { Case } from '../../check/cases';
import { AS_NOBODY } from '../../process/linux/hard-limits';
import { NotASolution } from '../../solution/solution-files';
import { BuildTools } from '../../solution/build-tools';
import { messageOf } from '../../support/usage-error';
import { saveFile } from '../../support/save-file';
import type { Outcomes } from '../grade';
import { gradeSolution } from '../grade-solution';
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
  let latest: Outcomes = [];
  const save = (outcomes: Outcomes): void =>
    saveFile(resultsFile, resultsJson(cases, (latest = outcomes), notes, process.uptime()));
  const tools = new BuildTools({ isolation: AS_NOBODY });
  try {
    if (process.getuid?.() !== 0)
      throw new Error('It must start as root, to run the submission as another user.');
    save([]);
    const files = await unpack(folderEntries(submission), notes);
    const graded = await gradeSolution(files, cases, tools, save);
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
    tools.close();
  }
}
