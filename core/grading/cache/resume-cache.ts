import type { BuildOptions } from '../../check/build-part';
import type { Run } from '../../judge/run';
import type { Remember } from '../../languages/build-tools';
import { isShortOfResources } from '../../languages/machine/shortages';
import type { Solution } from '../../languages/solution';
import type { Progress } from '../folder/progress';
import type { Grade } from '../grade';
import type { GradedSolution } from '../grade-solution';
import type { CaseDigests } from './case-keys';
import { digest } from './digest';

/** A longer run is cheaper to repeat than to keep. */
const MOST_KEPT_CHARACTERS = 20_000;

/** By case, each without its output where that is the golden's. */
type KeptRuns = Record<string, Omit<Run, 'output'> & { output?: string }>;

interface CacheOptions {
  /** Whatever else could change a verdict, goldenrun's own build included. */
  conditions: unknown;
  /** The grades that stand even where a case ran out of time. */
  standing: readonly Grade[];
}

/** What `grade` keeps of each submission, so that a later run repeats only what has changed. */
export class ResumeCache {
  private readonly conditions: string;

  constructor(
    private readonly progress: Progress,
    private readonly keys: CaseDigests,
    private readonly options: CacheOptions,
  ) {
    this.conditions = JSON.stringify(options.conditions);
  }

  /** The saved result if these very files met this very suite on this `machine`. Else it calls `grade`, and saves that. */
  async recall(
    key: string,
    { files }: Solution,
    machine: string,
    grade: (recall: BuildOptions['recall']) => Promise<GradedSolution>,
  ): Promise<{ graded: GradedSolution; record: string; isReused: boolean }> {
    const { progress, keys, options } = this;
    const sorted = [...files].sort(([a], [b]) => (a < b ? -1 : 1));
    const fingerprint = digest([this.conditions, machine, ...sorted.flat()]);
    // The name says what a record is of, so a stopped run saves nothing over the last finished one's.
    const name = digest([key, fingerprint, keys.suite]);
    const standing = options.standing.find(({ record }) => record?.startsWith(name))?.record;
    const saved = progress.read<GradedSolution>(standing ?? name);
    if (saved) return { graded: saved, record: standing ?? name, isReused: true };

    const runsName = `runs/${digest([key])}`;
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
    // What ran out of time or memory may not on a calmer machine, so the next run must not find it.
    const record = isSteady ? name : `${name}-${digest([JSON.stringify(graded)])}`;
    progress.write(record, graded);
    return { graded, record, isReused: false };
  }

  /** Keeps builds, which a changed golden would otherwise repeat. */
  remember: Remember = async <T>(inputs: readonly (string | Buffer)[], make: () => Promise<T>) => {
    const name = `builds/${digest([this.conditions, ...inputs])}`;
    const kept = this.progress.read<T>(name);
    if (kept !== undefined) return kept;
    const made = await make();
    this.progress.write(name, made);
    return made;
  };

  /** Reads the details of a grade. */
  gradedOf = ({ record }: Grade): GradedSolution | undefined =>
    record === undefined ? undefined : this.progress.read(record);
}

export function mayBeFromLoad({ limit, wasGuessed, signal, stderr }: Run): boolean {
  const isTimed = limit === 'timeout' || limit === 'asleep' || limit === 'stopped-early';
  return isTimed || wasGuessed === true || signal === 'SIGKILL' || isShortOfResources(stderr);
}
