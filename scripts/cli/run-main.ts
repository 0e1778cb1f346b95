import { constants } from 'node:os';
import { CommanderError } from 'commander';
import { onExit } from 'signal-exit';
import { UsageError } from '../../core/support/usage-error';
import { tell } from './terminal';

/** Runs a command line, and turns what goes wrong into a message and an exit code. */
export function runMain(main: (argv: string[]) => Promise<unknown>): void {
  // Ended by a signal, it exits as a shell would report it.
  onExit((_code, signal) => void (signal && process.exit(128 + constants.signals[signal])), {
    alwaysLast: true,
  });
  main(process.argv.slice(2)).catch((error: unknown) => {
    // Exit 1 is kept for a program that fails its check.
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
    if (error instanceof CommanderError) return;
    const isExpected =
      error instanceof UsageError || (error instanceof Error && 'syscall' in error);
    tell(
      `goldenrun: ${(isExpected ? error.message : ((error as Error).stack ?? String(error))).trim()}`,
    );
  });
}
