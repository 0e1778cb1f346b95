// Like run-cases.ts and again/, this imports nothing of Node: a web page checks with it too.
import type { Conversation } from '../execute/dialogue/conversation';
import { EarlyStop } from '../execute/dialogue/early-stop';
import { type Case, feedOf } from '../judge/case';
import { referenceTypist } from '../judge/draws/reference-judge';
import type { Run } from '../judge/run';
import type { CompilerWarning, Source } from '../judge/source';
import { followingGolden, goldenTypist } from '../judge/typists';

const ANY_SEED = 'goldenrun';

/** A program that can be put to a case, as a process or in any other way. */
export interface Player {
  readonly source: Source;
  /** Holds `conversationOf(testCase)`, with any `changes`. */
  play(testCase: Case, changes?: Partial<Conversation>): Promise<Run>;
  /** The same program, started anew for each case. Present only while cases take a shortcut. */
  readonly withoutShortcut?: Player | undefined;
  /** What the compiler would warn of. It costs a second build. */
  warnings?(): Promise<CompilerWarning[]>;
  close?(): void;
}

export function conversationOf(testCase: Case): Conversation {
  const { golden, settings, dialogue } = testCase;
  return {
    args: golden.meta.args,
    files: golden.attached.files,
    writes: golden.attached.writes,
    // A reference follows any draws, but a program should get the same report each time.
    seed: golden.meta.seed ?? (dialogue && ANY_SEED),
    typist: dialogue
      ? followingGolden(golden, referenceTypist(dialogue, settings))
      : goldenTypist(golden, settings),
    expectedBytes: new TextEncoder().encode(golden.output).length,
    settings,
    feed: feedOf(testCase),
  };
}

export interface RunnerOptions extends Pick<Conversation, 'makesGolden'> {
  /** Cuts a case short where the program has hung twice before. */
  stopEarly?: boolean | undefined;
  /** May give the run of an earlier command in place of a new one. `variant` tells apart one case's runs. */
  recall?:
    ((testCase: Case, run: () => Promise<Run>, variant?: string) => Promise<Run>) | undefined;
}

/** Puts cases to one program, each at most once. A case is known by its golden's `id`. */
export class Runner {
  private readonly earlyStop: EarlyStop | undefined;
  private readonly runs = new Map<string, Promise<Run>>();
  private current: Player;

  constructor(
    readonly program: Player,
    private readonly options: RunnerOptions = {},
  ) {
    this.earlyStop = options.stopEarly ? new EarlyStop() : undefined;
    this.current = program;
  }

  run(testCase: Case): Promise<Run> {
    return this.runOnce(this.current, testCase);
  }

  /** Another run of a case, as `changed`. `variant` names the change. */
  runVariant(testCase: Case, variant: string, changed: Case): Promise<Run> {
    return this.runOnce(this.current, testCase, variant, changed);
  }

  runWithoutShortcut(testCase: Case): Promise<Run> {
    return this.runOnce(this.program.withoutShortcut ?? this.program, testCase);
  }

  hasShortcut(): boolean {
    return this.current.withoutShortcut !== undefined;
  }

  leaveShortcut(): void {
    this.current = this.program.withoutShortcut ?? this.program;
  }

  private runOnce(player: Player, testCase: Case, variant = '', changed = testCase): Promise<Run> {
    const { recall, makesGolden } = this.options;
    const way = player === this.program ? variant : `${variant} plainly`;
    const key = `${testCase.golden.id}\0${way}`;
    let run = this.runs.get(key);
    if (!run) {
      const play = (): Promise<Run> =>
        player.play(changed, { earlyStop: this.earlyStop, makesGolden });
      run = recall ? recall(testCase, play, way || undefined) : play();
      this.runs.set(key, run);
    }
    return run;
  }
}
