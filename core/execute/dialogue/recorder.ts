import { ExcerptBuffer } from '../../support/excerpt-buffer';
import { bytesOf } from '../../support/exact-bytes';
import { OutputDecoder } from './output-decoder';
import type { Run, SeedUse, SoFar, TypedLine, Exit } from '../../judge/run';
import type { Listener } from '../process/running';

/** Collects what a running program does, and wakes whoever waits for it. */
export class Recorder implements Listener, SoFar {
  output = '';
  recent = '';
  readonly inputs: TypedLine[] = [];
  ending: Exit | undefined;
  /** When the program last printed, or was typed at. */
  lastEventAt = performance.now();
  firstOutputAt: number | undefined;

  private seedUse: Run['seedUse'];
  private stdoutBytes = 0;
  private readonly decoder = new OutputDecoder();
  private readonly errors = new ExcerptBuffer();
  private wake: (() => void) | undefined;

  constructor(
    private readonly mostBytes: number,
    private readonly onOutput?: (text: string) => void,
  ) {}

  /** Debug output on stderr is not judged, so it gets far more room. */
  get isFlooded(): boolean {
    return this.stdoutBytes > this.mostBytes || this.errors.size > 16 * this.mostBytes;
  }

  stdout(bytes: Buffer): void {
    if (!this.isFlooded) {
      const text = this.decoder.write(bytes);
      this.stdoutBytes += bytes.length;
      this.output += text;
      this.recent += text;
      this.lastEventAt = performance.now();
      this.firstOutputAt ??= this.lastEventAt;
      this.onOutput?.(text);
    }
    this.changed();
  }

  stderr(bytes: Buffer): void {
    this.errors.add(bytes);
    if (this.isFlooded) this.changed();
  }

  drew(use: SeedUse = 'drew'): void {
    this.seedUse = { [use]: this.output.length, ...this.seedUse };
  }

  changed(): void {
    this.wake?.();
  }

  ended(ending: Exit): void {
    this.ending ??= ending;
    this.changed();
  }

  typed(text: string, seen: boolean): void {
    this.inputs.push({ text, at: this.output.length, seen });
    this.recent = '';
    this.lastEventAt = performance.now();
  }

  /** Resolves at the next event, or after `milliseconds`; 0 is one turn of the event loop. */
  nextChange(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      if (milliseconds === 0) return void setImmediate(resolve);
      const timer = setTimeout(resolve, milliseconds);
      this.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  /** The run, without the lines that lie wholly within the last `unreadBytes` of input. */
  toRun(unreadBytes: number): Run {
    const inputs = [...this.inputs];
    let left = unreadBytes;
    for (const { text } of this.inputs.toReversed()) {
      left -= bytesOf(text).length;
      if (left < 0) break;
      inputs.pop();
    }
    const { ending, seedUse } = this;
    return {
      output: this.output + this.decoder.end(),
      inputs,
      stderr: this.errors.toString(),
      ...ending,
      ...(seedUse && { seedUse }),
    };
  }
}
