import type { Started } from '../built-program';
import type { Activity } from '../process/running';
import type { Conversation } from './conversation';
import { EarlyStop } from './early-stop';
import { CHECK_EVERY_MS, LimitWatch } from './limit-watch';
import { Recorder } from './recorder';
import type { Run } from '../../judge/run';
import { whenToType } from './when-to-type';

/** A line that is typed later than this after the last output was held back for a prompt. */
const PROMPTLY_MS = 10;
/** A program that prints or ends this soon after its input closes was waiting for more. */
const REACTION_MS = 500;
/** Where waiting cannot be seen, a program that is silent this long is taken to wait for good. */
const STILL_WAITING_MS = 1000;

/** Types at a started program whenever a line is due, until it ends or passes a limit. */
export class Supervisor {
  private readonly earlyStop: EarlyStop;
  private readonly watch: LimitWatch;
  private turnStartedAt = performance.now();
  private prompt = '';
  private missedBefore = false;
  private closed: { at: number; printed: number; starved: boolean } | undefined;
  private isInputOpen = true;
  private isRehearsed = false;
  private readonly facts: Pick<Run, 'endedWaiting' | 'wasGuessed'> = {};

  constructor(
    private readonly program: Started,
    private readonly recorder: Recorder,
    private readonly conversation: Conversation,
    /** Returns once the program is sure to have come to its next read. */
    private readonly rehearse: () => Promise<void>,
  ) {
    this.earlyStop = conversation.earlyStop ?? new EarlyStop();
    this.watch = new LimitWatch(program, conversation.settings);
  }

  async run(): Promise<Run> {
    const { program, recorder, earlyStop, facts } = this;
    const startedAt = this.turnStartedAt;
    if (this.conversation.feed === 'pipe') this.typeEverything();
    let limit: Run['limit'];
    while (!this.isOver()) {
      limit = this.limitPassed();
      if (limit) break;
      if (this.isInputOpen) await this.typeIfDue();
      if (!this.isOver()) await recorder.nextChange(this.pause());
      this.noteReaction();
    }
    if (recorder.isFlooded) limit = 'output-limit';

    if (recorder.firstOutputAt) earlyStop.noteAnswer(recorder.firstOutputAt - startedAt);
    if (limit === 'timeout' || limit === 'asleep') earlyStop.noteHang(this.prompt);
    else if (limit !== 'stopped-early') earlyStop.noteAnswer(this.watch.spentThisTurn);

    const run: Run = { ...recorder.toRun(program.unreadBytes()), ...facts };
    if (limit) run.limit = limit;
    if (this.closed?.starved) run.starvedAt = this.closed.printed;
    return run;
  }

  private isOver(): boolean {
    return this.recorder.ending !== undefined || this.facts.endedWaiting === true;
  }

  private typeEverything(): void {
    const lines = this.conversation.typist.allLines();
    for (const line of lines) this.recorder.typed(line, false);
    this.program.type(lines.join(''));
    if (this.conversation.settings.end !== 'waiting') this.closeInput();
  }

  private async typeIfDue(): Promise<void> {
    const { program, recorder } = this;
    const { typist, settings, makesGolden = false } = this.conversation;
    const activity = this.look();
    const quiet = performance.now() - recorder.lastEventAt;
    const basis = whenToType({
      activity,
      quiet,
      progress: () => typist.progress(recorder),
      hasPrinted: recorder.recent !== '',
      missedBefore: this.missedBefore,
      timeout: 1000 * settings.timeout,
      makesGolden,
    });
    if (!basis || (basis === 'guess' && program.unreadBytes() > 0)) return;
    if (basis === 'guess' && makesGolden) {
      if (activity === 'listening') this.missedBefore = true;
      await this.rehearse();
      this.isRehearsed = true;
      return;
    }

    const wasHeldBack = activity !== 'waiting' && quiet > PROMPTLY_MS;
    if (wasHeldBack && typist.progress(recorder) === 'partial') this.missedBefore = true;
    this.earlyStop.noteAnswer(this.watch.spentThisTurn);
    const recent = recorder.recent.trimEnd();
    this.prompt = recent.slice(recent.lastIndexOf('\n') + 1);
    const line = await typist.next(recorder);

    if (line === undefined && settings.end === 'waiting') {
      if (basis === 'guess' && quiet < STILL_WAITING_MS) return;
      this.facts.endedWaiting = true;
    } else if (line === undefined) {
      // A hooked program that has not said so is not waiting, whatever it does next.
      if (activity !== 'silent')
        this.closed = {
          at: performance.now(),
          printed: recorder.output.length,
          starved: basis === 'seen',
        };
      return this.closeInput();
    } else {
      recorder.typed(line, basis === 'seen');
      program.type(line);
      if (!line.endsWith('\n')) this.closeInput();
    }
    if (basis === 'guess') this.facts.wasGuessed = true;
    this.isRehearsed = false;
    this.turnStartedAt = performance.now();
    this.watch.startTurn();
  }

  private look(): Activity {
    if (this.isRehearsed) return 'waiting';
    return this.conversation.feed === 'prompts' ? 'unclear' : this.program.look();
  }

  private closeInput(): void {
    this.isInputOpen = false;
    this.program.closeInput();
  }

  private noteReaction(): void {
    const { closed, recorder } = this;
    if (!closed || performance.now() - closed.at > REACTION_MS) return;
    closed.starved ||= recorder.ending !== undefined || recorder.output.length > closed.printed;
  }

  private limitPassed(): Run['limit'] {
    if (this.recorder.isFlooded) return 'output-limit';
    const { timeout } = this.conversation.settings;
    const allowance = this.earlyStop.allowance(this.prompt, 1000 * timeout);
    return (
      this.watch.limitPassed() ??
      (this.watch.spentThisTurn > allowance ? 'stopped-early' : undefined)
    );
  }

  /** A program mostly waits just after it prints, so look at once then, and ever more rarely. */
  private pause(): number {
    if (!this.isInputOpen) return CHECK_EVERY_MS;
    const quiet = performance.now() - this.recorder.lastEventAt;
    if (this.program.tellsWhenWaiting) return quiet < CHECK_EVERY_MS ? PROMPTLY_MS : CHECK_EVERY_MS;
    return quiet < 0.3 && this.recorder.recent !== '' ? 0 : Math.min(1 + quiet / 4, CHECK_EVERY_MS);
  }
}
