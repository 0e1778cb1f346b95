import { likelyNames, type Case } from '../check/cases';
import { withBuilt, type Subject } from '../check/subject';
import { tryCase } from '../check/trial';
import { compact } from '../report/explain';
import { buildSolution } from '../run/solution';
import type { SolutionFiles } from '../run/solution-files';
import type { Toolbox } from '../run/toolbox';
import { SWITCHES, type Switch } from '../transcript/settings';
import { isVisible, type Miss, type Outcomes } from './grade';

/** Builds one solution and runs every case. `onCase` sees the outcomes so far. */
export function gradeSolution(
  files: SolutionFiles,
  cases: readonly Case[],
  toolbox: Toolbox,
  onCase?: (outcomes: Outcomes) => void,
): Promise<Outcomes> {
  return withBuilt(
    buildSolution(files, likelyNames(cases[0] as Case), toolbox),
    async (subject) => {
      if ('failure' in subject) {
        const { cause, hint } = subject.failure;
        // The compiler's message is kept once.
        return cases.map((_, index) => ({
          ...(index === 0 ? compact(subject.failure) : { cause, hint }),
          forgivenBy: [],
        }));
      }
      const outcomes: Outcomes = [];
      // Hidden cases run last, so that a program cannot save their input and print it in a visible one.
      const order = [...cases.entries()].sort(
        ([, a], [, b]) => Number(isVisible(b)) - Number(isVisible(a)),
      );
      for (const [index, testCase] of order) {
        outcomes[index] = await outcomeOf(testCase, subject);
        onCase?.(outcomes);
      }
      return outcomes;
    },
  );
}

async function outcomeOf(testCase: Case, subject: Subject): Promise<Miss | null> {
  const { run, failure, passesWith } = await tryCase(testCase, subject);
  if (!failure) return null;
  const switches = run.limit ? [] : (Object.keys(SWITCHES) as Switch[]);
  const miss = {
    ...compact(failure),
    forgivenBy: switches.filter((name) => passesWith({ [name]: true })),
  };
  // A copy, since a slice of a string keeps all of the program's output in memory.
  return structuredClone(miss);
}
