import { invoke } from '../invoke';
import type { Program } from '../program';
import { LineTooLong, StdinLines } from './stdin-lines';

const FLUSH_AT = 1 << 16;

/** Runs a program as this process, on its stdin and stdout, and sets the exit code. */
export async function play(
  program: Program,
  args: readonly string[] = process.argv.slice(2),
): Promise<void> {
  process.on('SIGINT', () => process.exit(130));
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit(0);
    process.stderr.write(`${program.name}: cannot write the output (${error.message}).\n`);
    process.exit(1);
  });

  // One write for each wait, not one for each print.
  let pending = '';
  const flush = (): void => {
    if (pending) process.stdout.write(pending);
    pending = '';
  };
  const warn = (text: string): void => {
    flush();
    process.stderr.write(text);
  };
  const print = (text: string): void => {
    pending += text;
    if (pending.length > FLUSH_AT) flush();
  };

  const invocation = invoke(program, args, { print, warn, seed: process.env.GOLDENRUN_SEED });
  const lines = new StdinLines();
  try {
    let step = invocation.next();
    while (!step.done) step = invocation.next(await lines.next(flush));
    // Not process.exit, which would cut piped output short.
    process.exitCode = step.value;
  } catch (error) {
    if (!(error instanceof LineTooLong)) throw error;
    warn(`${program.name}: ${error.message}\n`);
    process.exitCode = 1;
  } finally {
    flush();
    lines.close();
  }
}
