import { execFile } from 'node:child_process';
import type { Usage } from '../running';

/** Asking costs a process, so a short run is never asked about. */
const ASK_EVERY_MS = 500;

/** Gives a function that tells the latest known usage of a process group, from `ps` or `tasklist`. */
export function pollUsage(pid: number): () => Usage | undefined {
  const isWindows = process.platform === 'win32';
  let latest: Usage | undefined = { cpuSeconds: 0, memoryBytes: 0, isRunnable: true };
  let askAt = performance.now() + ASK_EVERY_MS;
  return () => {
    if (performance.now() < askAt) return latest;
    askAt = Infinity;
    const [file, args] = isWindows
      ? ['tasklist', ['/v', '/nh', '/fo', 'csv', '/fi', `PID eq ${pid}`]]
      : ['/bin/ps', ['-A', '-o', 'pgid=,rss=,state=,time=']];
    execFile(file, args, { windowsHide: true }, (_error, text) => {
      latest = isWindows ? fromTasklist(text, latest) : fromPs(text, pid);
      askAt = performance.now() + ASK_EVERY_MS;
    });
    return latest;
  };
}

export function fromPs(text: string, group: number): Usage | undefined {
  const rows = text
    .split('\n')
    .map((line) => line.trim().split(/ +/))
    .filter(([id]) => Number(id) === group);
  if (rows.length === 0) return undefined;
  return {
    cpuSeconds: rows.reduce((sum, row) => sum + secondsIn(row[3] ?? ''), 0),
    memoryBytes: rows.reduce((sum, row) => sum + 1024 * Number(row[1]), 0),
    isRunnable: rows.some((row) => row[2]?.startsWith('R')),
  };
}

export function fromTasklist(text: string, before: Usage | undefined): Usage | undefined {
  const [, , , , memory = '', , , time] = text.trim().split('","');
  if (time === undefined) return undefined;
  const cpuSeconds = secondsIn(time);
  return {
    cpuSeconds,
    memoryBytes: 1024 * Number(memory.replace(/\D/g, '')),
    isRunnable: cpuSeconds > (before?.cpuSeconds ?? 0),
  };
}

function secondsIn(time: string): number {
  return time.split(':').reduce((seconds, part) => 60 * seconds + parseFloat(part), 0);
}
