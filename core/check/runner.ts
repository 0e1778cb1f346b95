import { resolve } from 'node:path';
import { referenceTypist } from '../random/reference-judge';
import { converse } from '../run/converse';
import { EarlyStop } from '../run/early-stop';
import type { Run } from '../run/run';
import type { BuiltProgram } from '../solution/built-program';
import type { Feed } from '../suite/settings';
import type { Case } from './cases';
import { followingGolden, goldenTypist } from './typists';

const ANY_SEED = 'goldenrun';

export interface RunnerOptions {
  /** Cuts a case short where the program has hung twice before. */
  stopEarly?: boolean | undefined;
  /** May give the run of an earlier command in place of a new one. `variant` tells apart one case's runs. */
  recall?:
    ((testCase: Case, run: () => Promise<Run>, variant?: string) => Promise<Run>) | undefined;
}

export function feedOf({ settings, golden }: Case): Feed {
  return settings.feed ?? (golden.readsUnknown ? 'pipe' : 'turns');
}

/** Puts cases to one program, each at most once. */
export class Runner {
  readonly earlyStop: EarlyStop | undefined;
  private readonly runs = new Map<string, Promise<Run>>();
  private hasLeftShortcut = false;

  constructor(
    readonly program: BuiltProgram,
    private readonly options: RunnerOptions = {},
  ) {
    this.earlyStop = options.stopEarly ? new EarlyStop() : undefined;
  }

  /** A `variant` is another run of the case, with some `changes`. */
  run(testCase: Case, variant = '', changes: Partial<Case> = {}): Promise<Run> {
    const program = this.current();
    return this.once(testCase, variant, program, () => this.runAnew({ ...testCase, ...changes }));
  }

  runWithoutShortcut(testCase: Case): Promise<Run> {
    const program = this.program.withoutShortcut ?? this.program;
    return this.once(testCase, '', program, () => this.runAnew(testCase, undefined, program));
  }

  hasShortcut(): boolean {
    return !this.hasLeftShortcut && this.program.withoutShortcut !== undefined;
  }

  leaveShortcut(): void {
    this.hasLeftShortcut = true;
  }

  runAnew(testCase: Case, feed = feedOf(testCase), program = this.current()): Promise<Run> {
    const { golden, settings, dialogue } = testCase;
    return converse(program, {
      ...golden.meta,
      ...golden.attached,
      // A reference follows any draws, but a program should get the same report each time.
      seed: golden.meta.seed ?? (dialogue && ANY_SEED),
      typist: dialogue
        ? followingGolden(golden, referenceTypist(dialogue, settings))
        : goldenTypist(golden, settings),
      expectedBytes: Buffer.byteLength(golden.output),
      earlyStop: this.earlyStop,
      settings,
      feed,
    });
  }

  private current(): BuiltProgram {
    return (this.hasLeftShortcut && this.program.withoutShortcut) || this.program;
  }

  private once(
    testCase: Case,
    variant: string,
    program: BuiltProgram,
    run: () => Promise<Run>,
  ): Promise<Run> {
    const way = program === this.program ? variant : `${variant} plainly`;
    const key = `${resolve(testCase.golden.file)}\0${way}`;
    if (!this.runs.has(key))
      this.runs.set(key, this.options.recall?.(testCase, run, way || undefined) ?? run());
    return this.runs.get(key) as Promise<Run>;
  }
}
