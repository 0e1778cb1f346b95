import { createInterface } from 'node:readline';

const MAX_LINE_BYTES = 16 * 1024 * 1024;
const LF = 10;
const CR = 13;

export interface Lines {
  /** The next line, or undefined at the end of input. Rejects if a line is too long. */
  next(): Promise<string | undefined>;
  /** Lets the process end even though stdin is still open. */
  close(): void;
}

export class LineTooLong extends Error {
  constructor() {
    super('a line of input is longer than 16 MiB. Is this the right file?');
  }
}

/** One readline interface and its iterator: `question()` would lose piped lines. */
export function stdinLines(): Lines {
  const input = process.stdin;
  // Not a terminal, so that readline writes no escape codes. The tty still echoes and edits.
  const reader = createInterface({ input, terminal: false, crlfDelay: Infinity });
  const lines = reader[Symbol.asyncIterator]();
  const close = (): void => {
    reader.close();
    input.destroy();
  };

  let lineBytes = 0;
  let tooLong = false;
  input.prependListener('data', (chunk: Buffer) => {
    // A chunk is far below the limit, so only the line that spans chunks can pass it.
    const firstEnd = chunk.findIndex((byte) => byte === LF || byte === CR);
    if (lineBytes + (firstEnd < 0 ? chunk.length : firstEnd) > MAX_LINE_BYTES) {
      tooLong = true;
      close();
    }
    const lastEnd = Math.max(chunk.lastIndexOf(LF), chunk.lastIndexOf(CR));
    lineBytes = lastEnd < 0 ? lineBytes + chunk.length : chunk.length - lastEnd - 1;
  });

  return {
    close,
    async next() {
      const line = await lines.next();
      if (line.done && tooLong) throw new LineTooLong();
      return line.done ? undefined : line.value;
    },
  };
}
