import { sep } from 'node:path';
import { MIB } from '../support/text-file';
import type { Feed, Limits } from '../suite/settings';
import type { FrontMatter } from '../transcript/transcript';
import { whenToType } from './when-to-type';
import { EarlyStop } from './early-stop';
import { Recorder } from './recorder';
import type { Run, Typist } from './run';
import type { Running, BuiltProgram } from '../process/running';

const MEMORY_CHECK_MS = 40;
/** The share of the timeout that each answer may take for free, so that no dialogue is too long for it. */
const FREE_PER_LINE = 0.1;
/** Typing within this many milliseconds of the last output is not holding back. */
const PROMPTLY_MS = 10;
/** A program that prints or ends this soon after its input closes was waiting for more. */
const REACTION_MS = 500;

interface Conversation {
  meta: FrontMatter;
  typist: Typist;
  feed: Feed;
  limits: Limits;
  /** How many bytes a right program prints. */
  expectedBytes?: number;
  /** Shared by the cases of one program. */
  earlyStop?: EarlyStop;
  onOutput?: (text: string) => void;
}

/** Runs one case: starts the target, types at it, and holds it to the limits. */
export async function converse(target: BuiltProgram, conversation: Conversation): Promise<Run> {
  const { meta, limits, expectedBytes = 0, onOutput } = conversation;
  const recorder = new Recorder(expectedBytes + limits.outputLimit * MIB, onOutput);
  const launch = { args: meta.args ?? [], seed: meta.seed, memoryLimit: limits.memoryLimit };
  const running = await target.start(launch, recorder);
  try {
    const run = await new Supervisor(running, recorder, conversation).run();
    if (target.builtIn) run.stderr = run.stderr.replaceAll(target.builtIn + sep, '');
    return run;
  } finally {
    await running.finish();
  }
}

class Supervisor {
  private readonly startedAt = performance.now();
  private readonly earlyStop: EarlyStop;
  private readonly timeout: number;
  private deadline: number;
  private turnStartedAt = this.startedAt;
  private memoryCheckedAt = this.startedAt;
  private prompt = '';
  private missedBefore = false;
  private closed: { at: number; printed: number; starved: boolean } | undefined;
  private isInputOpen = true;

  constructor(
    private readonly running: Running,
    private readonly recorder: Recorder,
    private readonly conversation: Conversation,
  ) {
    this.earlyStop = conversation.earlyStop ?? new EarlyStop();
    this.timeout = conversation.limits.timeout * 1000;
    this.deadline = this.startedAt + this.timeout;
  }

  async run(): Promise<Run> {
    const { running, recorder } = this;
    if (this.conversation.feed === 'pipe') this.typeEverything();
    let limit: Run['limit'];
    while (!recorder.ending && !(limit = this.limitPassed())) {
      if (this.isInputOpen) await this.typeIfDue();
      if (!recorder.ending) await recorder.nextChange(this.pause());
      this.noteReaction();
    }
    if (recorder.isFlooded) limit = 'output-limit';

    if (recorder.firstOutputAt) this.earlyStop.noteAnswer(recorder.firstOutputAt - this.startedAt);
    if (limit === 'timeout') this.earlyStop.noteHang(this.prompt);
    else if (limit !== 'stalled-again')
      this.earlyStop.noteAnswer(performance.now() - this.turnStartedAt);

    const run = recorder.toRun(running.unreadBytes());
    if (limit) run.limit = limit;
    if (this.closed?.starved) run.starvedAt = this.closed.printed;
    return run;
  }

  private typeEverything(): void {
    const lines = this.conversation.typist.allLines();
    for (const line of lines) this.recorder.typed(line, false);
    this.running.type(lines.join(''));
    this.closeInput();
  }

  private async typeIfDue(): Promise<void> {
    const { running, recorder } = this;
    const { typist, feed } = this.conversation;
    const activity = feed === 'turns' ? running.look() : 'unclear';
    const now = performance.now();
    const quiet = now - recorder.lastEventAt;
    const cue = whenToType({
      activity,
      quiet,
      progress: () => typist.progress(recorder),
      hasPrinted: recorder.recent !== '',
      missedBefore: this.missedBefore,
    });
    if (!cue || (cue === 'guess' && running.unreadBytes() > 0)) return;

    const wasHeldBack = activity !== 'waiting' && quiet > PROMPTLY_MS;
    if (wasHeldBack && typist.progress(recorder) === 'partial') this.missedBefore = true;
    this.earlyStop.noteAnswer(now - this.turnStartedAt);
    this.prompt = recorder.recent.trimEnd().split('\n').at(-1) ?? '';
    const line = await typist.next(recorder);
    // Neither our own waiting nor a person's typing is the program's time.
    const pause = Math.min(now - this.turnStartedAt, this.timeout * FREE_PER_LINE);
    this.turnStartedAt = performance.now();
    this.deadline += this.turnStartedAt - now + Math.max(pause, wasHeldBack ? quiet : 0);

    if (line === undefined) {
      const printed = recorder.output.length;
      this.closed = { at: this.turnStartedAt, printed, starved: cue === 'seen' };
    } else {
      recorder.typed(line, cue === 'seen');
      running.type(line);
    }
    if (!line?.endsWith('\n')) this.closeInput();
  }

  private closeInput(): void {
    this.isInputOpen = false;
    this.running.closeInput();
  }

  private noteReaction(): void {
    const { closed, recorder } = this;
    if (!closed || performance.now() - closed.at > REACTION_MS) return;
    closed.starved ||= recorder.ending !== undefined || recorder.output.length > closed.printed;
  }

  private limitPassed(): Run['limit'] {
    if (this.recorder.isFlooded) return 'output-limit';
    const now = performance.now();
    if (now - this.memoryCheckedAt > MEMORY_CHECK_MS) {
      this.memoryCheckedAt = now;
      if (this.running.isOverMemory()) return 'memory-limit';
    }
    const allowance = this.earlyStop.allowance(this.prompt, this.timeout);
    if (now > this.deadline) return 'timeout';
    return now - this.turnStartedAt > allowance ? 'stalled-again' : undefined;
  }

  /** A program mostly waits just after it prints, so look at once then, and ever more rarely. */
  private pause(): number {
    if (!this.isInputOpen || this.running.tellsWhenWaiting) return MEMORY_CHECK_MS;
    const quiet = performance.now() - this.recorder.lastEventAt;
    return quiet < 0.3 && this.recorder.recent !== ''
      ? 0
      : Math.min(1 + quiet / 4, MEMORY_CHECK_MS);
  }
}
