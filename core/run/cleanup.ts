import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const pending = new Set<() => void>();
let isHooked = false;

/** Runs `cleanup` once: when the returned function is called, or as this process ends, even by Ctrl-C. */
export function deferCleanup(cleanup: () => void): () => void {
  if (!isHooked) hook();
  const once = (): void => {
    if (pending.delete(once)) cleanup();
  };
  pending.add(once);
  return once;
}

function hook(): void {
  isHooked = true;
  // Newest first: a process is killed before its folder is removed.
  process.on('exit', () => [...pending].reverse().forEach((cleanup) => cleanup()));
  for (const signal of SIGNALS) {
    process.on(signal, () => {
      // A program that uses us as a library may handle the signal itself.
      if (process.listenerCount(signal) === 1) process.exit(128 + constants.signals[signal]);
    });
  }
}
