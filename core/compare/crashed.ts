import type { Run } from '../run/run';
import type { CaseSettings } from '../suite/settings';

/** What a runtime prints for an error that nothing caught, as opposed to a trace that a program prints. */
const TRACE =
  /Exception in thread "main"|Traceback \(most recent|terminate called |^Node\.js v\d|^Error: .*main (class|method)|==ERROR: \w+Sanitizer/m;
const OUT_OF_MEMORY =
  /OutOfMemoryError|^MemoryError|std::bad_alloc|heap out of memory|allocation failed/im;

/** Whether it ended by accident, whatever its exit code. */
export function hasCrashed(run: Run, rules: Pick<CaseSettings, 'stderr'>): boolean {
  if (run.exitCode === 0 || run.choseExit || run.endedWaiting) return false;
  return run.signal !== undefined || TRACE.test(lastWordsOf(run, rules));
}

/** The limit that ended it, whether we stopped it or its runtime gave up. */
export function limitReached({ limit, exitCode, stderr }: Run): Run['limit'] {
  return limit ?? (exitCode !== 0 && OUT_OF_MEMORY.test(stderr) ? 'memory-limit' : undefined);
}

export function lastWordsOf({ stderr, output }: Run, rules: Pick<CaseSettings, 'stderr'>): string {
  return rules.stderr === 'merged' ? output.slice(-200_000) + stderr : stderr;
}
