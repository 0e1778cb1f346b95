import { basename, relative } from 'node:path';
import { createColors } from 'picocolors';
import type { Paint } from '../../core/judge/report/show-mistake';
import { shellQuote, windowsQuote } from '../../core/support/shell-quote';
import { errorCode } from '../../core/support/usage-error';
import { visibleLines } from '../../core/support/visible';

const QUIET_START_MS = 1000;

export function paint(): Paint {
  return createColors(
    Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb',
  );
}

export function print(text: string): void {
  // A reader such as `head` may leave early, which changes no verdict.
  if (process.stdout.listenerCount('error') === 0) {
    process.stdout.on('error', (error) => {
      if (errorCode(error) !== 'EPIPE') throw error;
    });
  }
  process.stdout.write(text);
}

/** A message on stderr, which may hold a user's text. */
export function tell(message: string): void {
  process.stderr.write(`${visibleLines(message).join('\n')}\n`);
}

/** Runs `work`, with its progress on stderr once it is slow: in place on a terminal, else a line every ten seconds. */
export async function withProgress<T>(
  label: string,
  work: (onProgress: (done: number, total: number) => void) => Promise<T>,
): Promise<T> {
  const isLive = process.stderr.isTTY;
  const interval = isLive ? 100 : 10_000;
  let nextAt = performance.now() + (isLive ? QUIET_START_MS : 3 * QUIET_START_MS);
  let isShown = false;
  try {
    return await work((done, total) => {
      if (performance.now() < nextAt) return;
      nextAt = performance.now() + interval;
      isShown = true;
      process.stderr.write(
        isLive ? `\r${label} ${done} of ${total}` : `${label} ${done} of ${total}\n`,
      );
    });
  } finally {
    if (isLive && isShown) process.stderr.write('\r\x1b[K');
  }
}

/** A command line that calls goldenrun as the user did. */
export function commandLine(words: readonly string[]): string {
  const script = process.argv[1] ?? 'goldenrun';
  const near = relative('.', script);
  const start =
    basename(script) === 'goldenrun'
      ? [...(script.includes('node_modules') ? ['npx'] : []), 'goldenrun']
      : ['node', near.startsWith('..') ? script : near];
  return (process.platform === 'win32' ? windowsQuote : shellQuote)([...start, ...words]);
}
