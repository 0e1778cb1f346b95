import { join } from 'node:path';
import { version } from '../../../package.json';
import type { BuildOptions } from '../../check/build-part';
import type { Run } from '../../judge/run';
import type { Remember } from '../../languages/build-tools';
import { isShortOfResources } from '../../languages/machine/shortages';
import type { Solution } from '../../languages/solution';
import type { GradedSolution } from '../grade-solution';
import type { CaseDigests } from './case-keys';
import { digest } from './digest';
import type { Progress } from './progress';

/** A longer run is cheaper to repeat than to keep. */
const MOST_KEPT_CHARACTERS = 20_000;

/** By case, each without its output where that is the golden's. */
type KeptRuns = Record<string, Omit<Run, 'output'> & { output?: string }>;

interface Saved {
  suite: string;
  /** Of the solution and the conditions. */
  fingerprint: string;
  /** False if a case ran out of time or memory, which on a calmer machine it may not. */
  isSteady: boolean;
  graded: GradedSolution;
}

interface CacheOptions {
  /** Whatever else could change a verdict. */
  conditions: unknown;
  /** Whether a result stands even where a case ran out of time. */
  keepsUnsteady: boolean;
}

/** What `grade` keeps of each submission, so that a later run repeats only what has changed. */
export class ResumeCache {
  private readonly conditions: string;

  constructor(
    private readonly progress: Progress,
    private readonly keys: CaseDigests,
    private readonly options: CacheOptions,
  ) {
    this.conditions = JSON.stringify([version, options.conditions]);
  }

  /** The saved result if these very files met this very suite on this `machine`. Else it calls `grade`, and saves that. */
  async recall(
    key: string,
    { files }: Solution,
    machine: string,
    grade: (recall: BuildOptions['recall']) => Promise<GradedSolution>,
  ): Promise<{ graded: GradedSolution; isReused: boolean }> {
    const { progress, keys, options } = this;
    const sorted = [...files].sort(([a], [b]) => (a < b ? -1 : 1));
    const fingerprint = digest([this.conditions, machine, ...sorted.flat()]);
    const saved = progress.read<Saved>(digest([key]));
    const isSame = saved?.fingerprint === fingerprint && saved.suite === keys.suite;
    if (isSame && (saved.isSteady || options.keepsUnsteady))
      return { graded: saved.graded, isReused: true };

    const runsName = join('runs', digest([key]));
    const kept = progress.read<Record<string, KeptRuns>>(runsName)?.[fingerprint];
    const runs: KeptRuns = {};
    let isSteady = true;
    const graded = await grade(({ file, driver }) => async (testCase, runAnew, variant) => {
      const { output } = testCase.golden;
      const runKey = [keys.of(testCase), variant, driver, file].join();
      const earlier = kept?.[runKey];
      const run = earlier ? { output, ...earlier } : await runAnew();
      const toKeep = earlier ?? { ...run, output: run.output === output ? undefined : run.output };
      if (mayBeFromLoad(run)) isSteady = false;
      else if (earlier || JSON.stringify(toKeep).length < MOST_KEPT_CHARACTERS)
        runs[runKey] = toKeep;
      return run;
    });
    progress.write(runsName, { [fingerprint]: runs });
    const now: Saved = { suite: keys.suite, fingerprint, isSteady, graded };
    progress.write(digest([key]), now);
    return { graded, isReused: false };
  }

  /** Keeps builds, which a changed golden would otherwise repeat. */
  remember: Remember = async <T>(inputs: readonly (string | Buffer)[], make: () => Promise<T>) => {
    const name = join('builds', digest([this.conditions, ...inputs]));
    const kept = this.progress.read<T>(name);
    if (kept !== undefined) return kept;
    const made = await make();
    this.progress.write(name, made);
    return made;
  };

  /** What was saved for a submission under the suite with this digest. */
  gradedOf(key: string, suite: string): GradedSolution | undefined {
    const saved = this.progress.read<Saved>(digest([key]));
    return saved?.suite === suite ? saved.graded : undefined;
  }
}

export function mayBeFromLoad({ limit, wasGuessed, signal, stderr }: Run): boolean {
  const isTimed = limit === 'timeout' || limit === 'asleep' || limit === 'stopped-early';
  return isTimed || wasGuessed === true || signal === 'SIGKILL' || isShortOfResources(stderr);
}
