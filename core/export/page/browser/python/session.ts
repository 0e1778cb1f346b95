// One run of one case, inside the worker. It does what execute/dialogue does for a process, but sees
// every read as it happens, and so never has to guess or to wait.
import type { Conversation } from '../../../../execute/dialogue/conversation';
import { MOST_WRITTEN_BYTES, sleepLimit } from '../../../../judge/limits';
import type { Run, SeedUse, SoFar } from '../../../../judge/run';
import { bytesOf } from '../../../../support/exact-bytes';
import { MIB } from '../../../../support/sizes';
import { realNow, skipTime } from './clock';
import type { World } from './interpreter';
import type { RunProgress, Want } from './messages';
import { ExcerptBuffer } from '../../../../support/excerpt-buffer';
import { OutputStream, withUsualErrors } from './streams';

/** Thrown through Python, to leave the program where it is. */
export const STOP = new Error('The case is over.');

/** As in execute/process/announcements.ts. host.py writes each one whole. */
const ANNOUNCEMENT = /^\0goldenrun([a-z])\d*;$/;
const SEED_USES: Record<string, SeedUse> = { d: 'drew', s: 'own-seed', b: 'wide-draw' };
const TICKS_PER_LOOK = 64;
/** After this many pieces of output, the page hears of no more until the next line is typed. */
const MOST_REPORTED_PIECES = 50;

type News = ['exit', number] | ['sleep', number] | ['lacks', string] | ['needs', 'process'];

export class Session implements World {
  readonly run: Run = { output: '', inputs: [], stderr: '' };
  prompt = '';
  slowestAnswer = 0;
  want: Want | undefined;
  /** The last module that the program asked for in vain. */
  lackedModule: string | undefined;

  private readonly output = new OutputStream();
  private readonly errors = new ExcerptBuffer();
  private unread: Uint8Array = new Uint8Array();
  private isInputOpen = true;
  private startedAt = realNow();
  private turn = { startedAt: this.startedAt, asleep: 0, pieces: 0 };
  private reported = { output: 0, inputs: 0 };
  private ticks = 0;
  private diskBytes = 0;

  constructor(
    private readonly conversation: Conversation,
    private readonly allowances: ReadonlyMap<string, number>,
    private readonly onProgress: (progress: RunProgress) => void,
  ) {
    if (conversation.feed === 'pipe') {
      this.type(conversation.typist.allLines());
      this.isInputOpen = conversation.settings.end === 'waiting';
    }
    this.report();
  }

  read(most: number): Uint8Array {
    if (this.unread.length === 0 && this.isInputOpen) this.answer();
    const bytes = this.unread.subarray(0, most);
    this.unread = this.unread.subarray(bytes.length);
    this.tick();
    return bytes;
  }

  stdout(bytes: Uint8Array): void {
    const letter = bytes[0] === 0 && ANNOUNCEMENT.exec(new TextDecoder().decode(bytes))?.[1];
    if (letter) return this.heed(letter);
    // One write may be far past the limit, and no more of it is needed than shows that.
    const text = this.output.decode(bytes.subarray(0, this.mostBytes() + 1));
    this.run.output += withUsualErrors(text);
    if (this.output.size > this.mostBytes()) this.stopAt('output-limit');
    if (++this.turn.pieces <= MOST_REPORTED_PIECES) this.report();
  }

  stderr(bytes: Uint8Array): void {
    if (this.conversation.settings.stderr === 'merged') return this.stdout(bytes);
    this.errors.add(bytes);
    if (this.errors.size > 16 * this.mostBytes()) this.stopAt('output-limit');
  }

  hear(bytes: Uint8Array): void {
    const [news, value] = JSON.parse(new TextDecoder().decode(bytes.slice())) as News;
    if (news === 'sleep') return this.sleep(1000 * value);
    if (news === 'lacks') {
      this.lackedModule = value;
      return;
    }
    if (news === 'exit') this.run.exitCode = value;
    else this.want = { need: value };
    throw STOP;
  }

  wroteToDisk(bytes: number): void {
    this.diskBytes += bytes;
    if (this.diskBytes >= MOST_WRITTEN_BYTES) this.stopAt('disk-limit');
  }

  tick(): void {
    if (++this.ticks % TICKS_PER_LOOK !== 0) return;
    if (realNow() - this.startedAt > 1000 * this.conversation.settings.timeout)
      this.stopAt('timeout');
    if (this.spentThisTurn() > (this.allowances.get(this.prompt) ?? Infinity))
      this.stopAt('stopped-early');
  }

  mayGrow(bytes: number): boolean {
    return bytes <= this.conversation.settings.memoryLimit * MIB;
  }

  /** Completes `run`. A line of which the program took no byte was not read. */
  finish(): void {
    const { run } = this;
    run.output += this.output.end();
    run.stderr = withUsualErrors(this.errors.toString());
    let left = this.unread.length;
    for (const { text } of run.inputs.toReversed()) {
      left -= bytesOf(text).length;
      if (left >= 0) run.inputs.pop();
    }
    if (!run.limit) this.slowestAnswer = Math.max(this.slowestAnswer, this.spentThisTurn());
  }

  private answer(): void {
    const { run } = this;
    const { typist, settings } = this.conversation;
    const askedAt = realNow();
    this.slowestAnswer = Math.max(this.slowestAnswer, this.spentThisTurn());
    const recent = run.output.slice(run.inputs.at(-1)?.at);
    this.prompt = recent.trimEnd().split('\n').at(-1) ?? '';
    const soFar: SoFar = { output: run.output, inputs: run.inputs, recent };
    // Only a typist that is a person has to be waited for.
    const line = typist.next(soFar) as string | undefined;
    this.isInputOpen = line?.endsWith('\n') ?? false;
    if (line !== undefined) {
      this.type([line]);
    } else if (settings.end === 'waiting') {
      run.endedWaiting = true;
      throw STOP;
    } else {
      run.starvedAt = run.output.length;
    }
    // The search over a reference's draws is not the program's time.
    this.startedAt += realNow() - askedAt;
    this.turn = { startedAt: realNow(), asleep: 0, pieces: 0 };
    this.report();
  }

  private type(lines: readonly string[]): void {
    const seen = this.conversation.feed === 'turns';
    for (const text of lines) this.run.inputs.push({ text, at: this.run.output.length, seen });
    this.unread = bytesOf(lines.join(''));
  }

  private sleep(milliseconds: number): void {
    skipTime(milliseconds);
    this.turn.asleep += milliseconds;
    if (this.turn.asleep > 1000 * sleepLimit(this.conversation.settings.timeout))
      this.stopAt('asleep');
  }

  private heed(letter: string): void {
    const { run } = this;
    const use = SEED_USES[letter];
    if (use) run.seedUse = { [use]: run.output.length, ...run.seedUse };
    if (letter === 'x') run.choseExit = true;
  }

  private report(): void {
    const { output, inputs } = this.run;
    const { reported, prompt } = this;
    this.onProgress({
      output: output.slice(reported.output),
      inputs: inputs.slice(reported.inputs),
      prompt,
    });
    this.reported = { output: output.length, inputs: inputs.length };
  }

  private spentThisTurn(): number {
    return realNow() - this.turn.startedAt;
  }

  private mostBytes(): number {
    const { expectedBytes = 0, settings } = this.conversation;
    return expectedBytes + settings.outputLimit * MIB;
  }

  private stopAt(limit: Run['limit']): never {
    this.run.limit = limit;
    throw STOP;
  }
}
