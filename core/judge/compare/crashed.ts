import type { Run } from '../run';
import type { CaseSettings } from '../transcript/settings';
import type { TraceFormat } from '../traits';

/** The run with what its runtime said of its end. Whoever makes a run calls this. */
export function readTrace(
  run: Run,
  rules: Pick<CaseSettings, 'stderr'>,
  traces: readonly TraceFormat[],
): Run {
  if (run.exitCode === 0) return run;
  if (traces.some(({ outOfMemory }) => outOfMemory.test(run.stderr)))
    return { ...run, uncaught: 'out-of-memory' };
  const lastWords = lastWordsOf(run, rules);
  return traces.some(({ uncaught }) => uncaught.test(lastWords))
    ? { ...run, uncaught: 'error' }
    : run;
}

/** Whether it ended by accident, whatever its exit code. */
export function hasCrashed(run: Run): boolean {
  if (run.exitCode === 0 || run.choseExit || run.endedWaiting) return false;
  return run.signal !== undefined || run.uncaught !== undefined;
}

/** The limit that ended it, whether we stopped it or its runtime gave up. */
export function limitReached({ limit, uncaught }: Run): Run['limit'] {
  return limit ?? (uncaught === 'out-of-memory' ? 'memory-limit' : undefined);
}

export function lastWordsOf({ stderr, output }: Run, rules: Pick<CaseSettings, 'stderr'>): string {
  return rules.stderr === 'merged' ? output.slice(-200_000) + stderr : stderr;
}
