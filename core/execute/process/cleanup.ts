import { onExit } from 'signal-exit';

const pending = new Set<() => void>();
let unhook: (() => void) | undefined;

/** Runs `cleanup` once: when the returned function is called, or as this process ends, even by Ctrl-C. */
export function deferCleanup(cleanup: () => void): () => void {
  // Newest first: a process is killed before its folder is removed.
  unhook ??= onExit(() => [...pending].reverse().forEach((each) => each()));
  const once = (): void => {
    if (pending.delete(once)) cleanup();
  };
  pending.add(once);
  return once;
}
