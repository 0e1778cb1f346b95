import { createInterface, type Interface } from 'node:readline';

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
  private readonly reader: Interface;
  private lines: string[] = [];
  private taken = 0;
  private lineBytes = 0;
  private ending: 'end' | 'too long' | undefined;
  private wake: (() => void) | undefined;

  constructor() {
    process.stdin.on('data', (chunk: Buffer) => this.limitLength(chunk));
    // Not a terminal, so that readline writes no escape codes. The tty still echoes and edits.
    this.reader = createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity });
    this.reader.on('line', (line) => {
      if (!this.ending) this.lines.push(line);
      this.wake?.();
    });
    this.reader.on('close', () => this.end('end'));
    this.reader.on('error', () => this.end('end'));
  }

  /** The next line, or undefined at the end of input. Calls `beforeWaiting` if none has arrived. */
  async next(beforeWaiting?: () => void): Promise<string | undefined> {
    while (this.taken === this.lines.length) {
      if (this.ending === 'too long') throw new LineTooLong();
      if (this.ending) return undefined;
      this.lines = [];
      this.taken = 0;
      beforeWaiting?.();
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
    return this.lines[this.taken++];
  }

  /** Lets the process end even though stdin is still open. */
  close(): void {
    this.reader.close();
    process.stdin.destroy();
  }

  private end(ending: 'end' | 'too long'): void {
    this.ending ??= ending;
    this.wake?.();
  }

  /** readline would gather a line of any length. */
  private limitLength(chunk: Buffer): void {
    // A chunk is far below the limit, so only the line that spans chunks can pass it.
    const firstEnd = chunk.findIndex((byte) => byte === LF || byte === CR);
    if (this.lineBytes + (firstEnd < 0 ? chunk.length : firstEnd) > MAX_LINE_BYTES) {
      this.end('too long');
    }
    const lastEnd = Math.max(chunk.lastIndexOf(LF), chunk.lastIndexOf(CR));
    this.lineBytes = lastEnd < 0 ? this.lineBytes + chunk.length : chunk.length - lastEnd - 1;
  }
}
