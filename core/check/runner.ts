import { resolve } from 'node:path';
import { referenceTypist } from '../random/reference-judge';
import { converse } from '../run/converse';
import { EarlyStop } from '../run/early-stop';
import type { Run } from '../run/run';
import type { BuiltProgram } from '../solution/built-program';
import type { Feed } from '../suite/settings';
import type { Case } from './cases';
import { followingGolden, goldenTypist } from './typists';

export interface RunnerOptions {
  /** Cuts a case short where the program has hung twice before. */
  stopEarly?: boolean | undefined;
  /** May give the run of an earlier command in place of a new one. `variant` tells apart one case's runs. */
  recall?:
    ((testCase: Case, run: () => Promise<Run>, variant?: string) => Promise<Run>) | undefined;
}

export function feedOf({ settings, golden }: Case): Feed {
  return settings.feed ?? (golden.inputFile ? 'pipe' : 'turns');
}

/** Puts cases to one program, each at most once. */
export class Runner {
  readonly earlyStop: EarlyStop | undefined;
  private readonly runs = new Map<string, Promise<Run>>();

  constructor(
    readonly program: BuiltProgram,
    private readonly options: RunnerOptions = {},
  ) {
    this.earlyStop = options.stopEarly ? new EarlyStop() : undefined;
  }

  run(testCase: Case): Promise<Run> {
    const key = resolve(testCase.golden.file);
    const { recall = (_, run) => run() } = this.options;
    if (!this.runs.has(key))
      this.runs.set(
        key,
        recall(testCase, () => this.runAnew(testCase)),
      );
    return this.runs.get(key) as Promise<Run>;
  }

  runAnew(testCase: Case, feed = feedOf(testCase)): Promise<Run> {
    const { golden, settings, dialogue } = testCase;
    return converse(this.program, {
      ...golden.meta,
      ...golden.attached,
      typist: dialogue
        ? followingGolden(golden, referenceTypist(dialogue, settings))
        : goldenTypist(golden, settings),
      expectedBytes: Buffer.byteLength(golden.output),
      earlyStop: this.earlyStop,
      settings,
      feed,
    });
  }
}
