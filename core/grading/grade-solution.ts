import { likelyNames, type Case } from '../check/cases';
import { withBuilt, type Subject } from '../check/subject';
import { runCase } from '../check/run-case';
import type { Failure } from '../judge/failure';
import { compact } from '../report/explain';
import { rankEntries } from '../solution/entry-point';
import { buildSolution, sourcesOf } from '../solution/build';
import type { SolutionFiles } from '../solution/solution-files';
import type { BuildTools } from '../solution/build-tools';
import { SWITCHES, type Switch } from '../suite/settings';
import { isVisible, type Miss, type Outcomes } from './grade';

const MOST_ENTRIES_TRIED = 4;

export interface GradedSolution {
  outcomes: Outcomes;
  notes: string[];
}

/** Builds one solution and runs every case. `onCase` sees the outcomes so far. */
export async function gradeSolution(
  files: SolutionFiles,
  cases: readonly Case[],
  tools: BuildTools,
  onCase?: (outcomes: Outcomes) => void,
): Promise<GradedSolution> {
  const run: RunCases = (entry, chosen, onEach) =>
    withBuilt(buildSolution(files, entry, tools), async (subject) =>
      'failure' in subject ? unbuilt(subject.failure, chosen) : runCases(subject, chosen, onEach),
    );
  const entries = rankEntries(sourcesOf(files), likelyNames(cases[0] as Case), MOST_ENTRIES_TRIED);
  const entry = await bestEntry(entries, cases, run);
  const notes =
    entries.length > 1
      ? [`Of ${entries.join(', ')}, which could each start the program, ${entry} was graded.`]
      : [];
  return { outcomes: await run(entry, cases, onCase), notes };
}

type RunCases = (
  entry: string,
  cases: readonly Case[],
  onCase?: (outcomes: Outcomes) => void,
) => Promise<Outcomes>;

/** A stray file must not cost the grade. Only visible cases decide, so the choice tells nothing of the rest. */
async function bestEntry(
  entries: string[],
  cases: readonly Case[],
  run: RunCases,
): Promise<string> {
  const trials = cases.some(isVisible) ? cases.filter(isVisible) : cases;
  let best = { entry: entries[0] as string, passed: 0 };
  for (const entry of entries.length > 1 ? entries : []) {
    const passed = (await run(entry, trials)).filter((miss) => miss === null).length;
    if (passed > best.passed) best = { entry, passed };
    if (passed === trials.length) break;
  }
  return best.entry;
}

/** The compiler's message is kept once. */
function unbuilt(failure: Failure, cases: readonly Case[]): Outcomes {
  const { cause, hint } = failure;
  return cases.map((_, index) => ({
    ...(index === 0 ? compact(failure) : { cause, hint }),
    forgivenBy: [],
  }));
}

async function runCases(
  subject: Subject,
  cases: readonly Case[],
  onCase?: (outcomes: Outcomes) => void,
): Promise<Outcomes> {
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
}

async function outcomeOf(testCase: Case, subject: Subject): Promise<Miss | null> {
  const { run, failure, passesWith } = await runCase(testCase, subject);
  if (!failure) return null;
  const switches = run.limit ? [] : (Object.keys(SWITCHES) as Switch[]);
  const miss = {
    ...compact(failure),
    forgivenBy: switches.filter((name) => passesWith({ [name]: true })),
  };
  // A copy, since a slice of a string keeps all of the program's output in memory.
  return structuredClone(miss);
}
