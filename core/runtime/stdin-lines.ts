import { EventEmitter } from 'node:events';
import { createInterface } from 'node:readline';

const MAX_LINE_BYTES = 16 * 1024 * 1024;
const LF = 10;
const CR = 13;

export class LineTooLong extends Error {
  constructor() {
    super('a line of input is longer than 16 MiB. Is this the right file?');
  }
}

/** The lines of stdin, from one readline interface. They are queued: `question()` would lose piped ones. */
export class StdinLines {
  /** All that readline needs of a stream. */
  private readonly input = Object.assign(new EventEmitter(), { pause() {}, resume() {} });
  private lines: string[] = [];
  private taken = 0;
  private lineBytes = 0;
  private ending: 'end' | 'too long' | undefined;
  private stdin: NodeJS.ReadStream | undefined;
  private wake: (() => void) | undefined;

  /** `start` is what has been read from stdin already. */
  constructor(start: Buffer = Buffer.alloc(0)) {
    const input = this.input as unknown as NodeJS.ReadableStream;
    // Not a terminal, so that readline writes no escape codes. The tty still echoes and edits.
    const reader = createInterface({ input, terminal: false, crlfDelay: Infinity });
    reader.on('line', (line) => this.lines.push(line));
    this.take(start);
  }

  /** The next line, or undefined at the end of input. Calls `beforeWaiting` if none has arrived. */
  async next(beforeWaiting?: () => void): Promise<string | undefined> {
    while (this.taken === this.lines.length) {
      if (this.ending === 'too long') throw new LineTooLong();
      if (this.ending) return undefined;
      this.lines = [];
      this.taken = 0;
      beforeWaiting?.();
      this.stdin ??= this.listen();
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
    return this.lines[this.taken++];
  }

  /** Lets the process end even though stdin is still open. */
  close(): void {
    if (!this.stdin?.readableEnded) this.stdin?.destroy();
  }

  private listen(): NodeJS.ReadStream {
    const end = (): void => {
      if (!this.ending) this.input.emit('end');
      this.ending ??= 'end';
      this.wake?.();
    };
    return process.stdin
      .on('data', (chunk: Buffer) => this.take(chunk))
      .on('end', end)
      .on('error', end)
      .resume();
  }

  private take(chunk: Buffer): void {
    // A chunk is far below the limit, so only the line that spans chunks can pass it.
    const firstEnd = chunk.findIndex((byte) => byte === LF || byte === CR);
    if (this.lineBytes + (firstEnd < 0 ? chunk.length : firstEnd) > MAX_LINE_BYTES) {
      this.ending = 'too long';
    }
    const lastEnd = Math.max(chunk.lastIndexOf(LF), chunk.lastIndexOf(CR));
    this.lineBytes = lastEnd < 0 ? this.lineBytes + chunk.length : chunk.length - lastEnd - 1;
    if (!this.ending && chunk.length > 0) this.input.emit('data', chunk);
    this.wake?.();
  }
}
