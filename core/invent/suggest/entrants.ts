import { buildPart } from '../../check/build-part';
import { unpack } from '../../grading/archives/unpack';
import { takeIn, type Intake } from '../../grading/lms/intake';
import { labelOf } from '../../grading/lms/submission';
import type { BuildTools } from '../../languages/build-tools';
import { solutionOf } from '../../languages/solution';
import type { Entrant } from './expose';

/** The submissions in these zips and folders, found and built as `grade` does. `out` holds none. */
export async function takeInClass(
  sources: readonly string[],
  out: string,
  tools: BuildTools,
): Promise<{ entrants: Entrant[]; close(): void }> {
  const intakes: Intake[] = [];
  const close = (): void => intakes.forEach((intake) => intake.close());
  try {
    for (const source of sources) intakes.push(await takeIn(source, { out }));
  } catch (error) {
    close();
    throw error;
  }
  const entrants = intakes
    .flatMap(({ submissions }) => submissions)
    .map(({ students, entries }): Entrant => ({
      names: students.map(labelOf),
      async open() {
        const solution = solutionOf(await unpack(entries, []));
        return (part) => buildPart(solution, part, tools, { mayGuess: true, stopEarly: true });
      },
    }));
  return { entrants, close };
}
