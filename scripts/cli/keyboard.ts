import type { User } from '../../core/check/record/record';
import { StdinLines } from '../../core/runtime/node/stdin-lines';
import { MIB } from '../../core/support/sizes';
import { UsageError } from '../../core/support/usage-error';
import { visible, visibleLines } from '../../core/support/visible';
import { MAX_GOLDEN_BYTES } from '../../core/suite/golden';
import { asTyped, splitLines } from '../../core/support/text';
import { withoutNewline } from '../../core/judge/transcript/transcript';
import { print } from './terminal';

interface Keyboard extends User {
  /** How many lines have been given, whether or not the program asked for them. */
  lineCount(): number;
  close(): void;
}

/** Input that pauses this long is being typed by someone, not piped from a file. */
const PAUSE_MS = 200;

/** Our stdin and stdout as the user's end of a recording. */
export async function openKeyboard(): Promise<Keyboard> {
  const show = (text: string): void => print(visibleLines(text).join('\n'));
  const piped = process.stdin.isTTY ? undefined : await wholeInput();
  let live: StdinLines | undefined;
  let typed = 0;
  return {
    show,
    lineCount: () => piped?.length ?? 0,
    close: () => (live ? live.close() : process.stdin.destroy()),
    async type() {
      if (!piped) live ??= new StdinLines();
      const line = piped ? piped[typed++] : await live?.next();
      if (line === undefined) return undefined;
      // A terminal has echoed it already.
      if (!process.stdin.isTTY) print(`${visible(withoutNewline(line))}\n`);
      return piped ? line : `${line}\n`;
    },
  };
}

/** The lines of a file or a finished pipe, however it was saved. Undefined, with nothing taken, if the pipe stays open. */
function wholeInput(): Promise<string[] | undefined> {
  const { stdin } = process;
  const chunks: Buffer[] = [];
  let size = 0;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      stdin.pause().off('data', collect).unshift(Buffer.concat(chunks));
      resolve(undefined);
    }, PAUSE_MS);
    function collect(chunk: Buffer): void {
      chunks.push(chunk);
      timer.refresh();
      size += chunk.length;
      if (size <= MAX_GOLDEN_BYTES) return;
      clearTimeout(timer);
      stdin.destroy();
      const limit = `${MAX_GOLDEN_BYTES / MIB} MiB`;
      reject(new UsageError(`The input is over ${limit}, the limit for a transcript.`));
    }
    stdin
      .on('data', collect)
      .on('error', reject)
      .on('end', () => {
        clearTimeout(timer);
        resolve(splitLines(asTyped(Buffer.concat(chunks))));
      });
  });
}
