import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../package.json';
import type { BuildOptions } from '../check/build-part';
import type { Case } from '../check/cases';
import type { Run } from '../run/run';
import type { Remember } from '../solution/build-tools';
import type { Solution } from '../solution/solution';
import { saveFile } from '../support/save-file';
import type { Grade } from './grade';
import type { GradedSolution } from './grade-solution';

/** A longer run is cheaper to repeat than to keep. */
const MOST_KEPT_CHARACTERS = 20_000;
const SCORING = ['points', 'presentationCredit', 'visibility', 'hint'];
const SHORT_OF_RESOURCES =
  /Resource temporarily unavailable|unable to create.*thread|No space left|Cannot allocate/;

/** A run without its output where that is the golden's. */
type KeptRun = Omit<Run, 'output'> & { output?: string };

interface Saved {
  suite: string;
  /** Of the solution and the conditions. */
  fingerprint: string;
  /** Whether load can have had no part in any result. */
  isSteady: boolean;
  graded: GradedSolution;
  runs: Record<string, KeptRun>;
}

/** What `grade` keeps in its folder, so that a later run repeats only what has changed. */
export class ResumeCache {
  private readonly suite: string;
  private readonly caseKeys: Map<Case, string>;
  private readonly conditions: string;

  /** `conditions` is whatever else could change a verdict. */
  constructor(
    private readonly folder: string,
    cases: readonly Case[],
    conditions: unknown,
  ) {
    this.conditions = JSON.stringify([version, process.env.PATH, conditions]);
    this.caseKeys = new Map(cases.map((testCase) => [testCase, keyOf(testCase)]));
    this.suite = digest(
      cases.map((testCase) =>
        JSON.stringify([
          this.caseKeys.get(testCase),
          testCase.golden.name,
          testCase.golden.firstLine,
          testCase.settings,
        ]),
      ),
    );
  }

  /** The saved result if these very files met this very suite. Else it calls `grade`, and saves that. */
  async recall(
    key: string,
    { files }: Solution,
    grade: (recall: BuildOptions['recall']) => Promise<GradedSolution>,
  ): Promise<{ graded: GradedSolution; isReused: boolean }> {
    const fingerprint = digest([
      this.conditions,
      ...[...files].sort(([a], [b]) => (a < b ? -1 : 1)).flat(),
    ]);
    const found = this.read<Saved>(digest([key]));
    const earlier = found?.fingerprint === fingerprint ? found : undefined;
    if (earlier?.suite === this.suite && earlier.isSteady)
      return { graded: earlier.graded, isReused: true };

    const runs: Saved['runs'] = {};
    let isSteady = true;
    const graded = await grade(({ file, driver }) => async (testCase, runAnew, variant) => {
      const { output } = testCase.golden;
      const runKey = [this.caseKeys.get(testCase) ?? keyOf(testCase), variant, driver, file].join();
      const kept = earlier?.runs[runKey];
      const run = kept ? { output, ...kept } : await runAnew();
      const toKeep = { ...run, output: run.output === output ? undefined : run.output };
      if (mayBeFromLoad(run)) isSteady = false;
      else if (JSON.stringify(toKeep).length < MOST_KEPT_CHARACTERS) runs[runKey] = toKeep;
      return run;
    });
    this.write(digest([key]), {
      suite: this.suite,
      fingerprint,
      isSteady,
      graded,
      runs,
    } satisfies Saved);
    return { graded, isReused: false };
  }

  /** Keeps builds, which a changed golden would otherwise repeat. */
  remember: Remember = async <T>(inputs: readonly (string | Buffer)[], make: () => Promise<T>) => {
    const name = join('builds', digest([this.conditions, ...inputs]));
    const kept = this.read<T>(name);
    if (kept !== undefined) return kept;
    const made = await make();
    this.write(name, made);
    return made;
  };

  /** What was saved for a submission under this suite. */
  gradedOf(key: string): GradedSolution | undefined {
    const saved = this.read<Saved>(digest([key]));
    return saved?.suite === this.suite ? saved.graded : undefined;
  }

  saveClass(grades: readonly Grade[]): void {
    this.write('class', { suite: this.suite, grades });
  }

  /** The grades of the last finished run, if it used this suite. */
  earlierClass(): Grade[] | undefined {
    const saved = this.read<{ suite: string; grades: Grade[] }>('class');
    return saved?.suite === this.suite ? saved.grades : undefined;
  }

  private read<T>(name: string): T | undefined {
    try {
      return JSON.parse(readFileSync(join(this.folder, `${name}.json`), 'utf8')) as T;
    } catch {
      // Missing or damaged: it is graded again.
      return undefined;
    }
  }

  private write(name: string, value: unknown): void {
    saveFile(join(this.folder, `${name}.json`), JSON.stringify(value));
  }
}

export function mayBeFromLoad({ limit, wasGuessed, signal, stderr }: Run): boolean {
  const isTimed = limit === 'timeout' || limit === 'asleep' || limit === 'stopped-early';
  return isTimed || wasGuessed === true || signal === 'SIGKILL' || SHORT_OF_RESOURCES.test(stderr);
}

/** Of all that can change what a program does in this case. */
function keyOf({
  golden: { meta, output, inputs, attached, inputFile },
  settings,
  reference,
}: Case): string {
  const running = Object.entries(settings)
    .filter(([key]) => !SCORING.includes(key))
    .sort();
  return digest([
    JSON.stringify([meta.args, meta.seed, output, inputs, Boolean(inputFile), running]),
    ...Object.values(attached).flatMap((files) =>
      files.flatMap(({ name, bytes }) => [name, bytes]),
    ),
    reference ? readFileSync(reference.file) : '',
  ]);
}

export function digest(parts: readonly (string | Buffer)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest('hex').slice(0, 32);
}
