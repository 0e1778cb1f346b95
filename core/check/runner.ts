import { referenceTypist } from '../judge/draws/reference-judge';
import { converse } from '../execute/dialogue/converse';
import { EarlyStop } from '../execute/dialogue/early-stop';
import type { Run } from '../judge/run';
import type { BuiltProgram } from '../execute/built-program';
import { type Case, feedOf } from '../judge/case';
import { followingGolden, goldenTypist } from '../judge/typists';

const ANY_SEED = 'goldenrun';

export interface RunnerOptions {
  /** Cuts a case short where the program has hung twice before. */
  stopEarly?: boolean | undefined;
  /** May give the run of an earlier command in place of a new one. `variant` tells apart one case's runs. */
  recall?:
    ((testCase: Case, run: () => Promise<Run>, variant?: string) => Promise<Run>) | undefined;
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
    const key = `${testCase.golden.id}\0${way}`;
    if (!this.runs.has(key))
      this.runs.set(key, this.options.recall?.(testCase, run, way || undefined) ?? run());
    return this.runs.get(key) as Promise<Run>;
  }
}
