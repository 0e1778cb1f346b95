import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { attempt } from '../../../support/attempt';
import { lazy } from '../../../support/lazy';
import type { Usage } from '../running';

const PAGE_BYTES = 4096;
const TICKS_PER_SECOND = 100;

export interface Thread {
  pid: number;
  /** Its folder in /proc. */
  path: string;
  hasChildren: boolean;
}

/** A file of /proc, or undefined if its process has gone or is closed to us. */
export function readProc(path: string): string | undefined {
  return attempt(() => readFileSync(path, 'utf8'));
}

/** Every thread of a process and of its descendants. */
export function threadsUnder(root: number): Thread[] {
  const threads: Thread[] = [];
  const pids = [root];
  for (const pid of pids) {
    for (const tid of attempt(() => readdirSync(`/proc/${pid}/task`)) ?? []) {
      const path = `/proc/${pid}/task/${tid}`;
      const children = readProc(`${path}/children`)?.match(/\d+/g) ?? [];
      threads.push({ pid, path, hasChildren: children.length > 0 });
      pids.push(...children.map(Number));
    }
  }
  return threads;
}

/** A kernel may be built without the files that list children. */
export const canListChildren = lazy(
  () => process.platform === 'linux' && existsSync(`/proc/self/task/${process.pid}/children`),
);

/** R on a core or queuing for one, S asleep. */
export function stateOf({ path }: Thread): string | undefined {
  return statOf(path)[0];
}

/** CPU time includes children that have ended. Memory leaves out files that are only mapped. */
export function usageUnder(root: number): Usage {
  const threads = threadsUnder(root);
  let pages = 0;
  let ticks = 0;
  for (const pid of new Set(threads.map((thread) => thread.pid))) {
    const [, resident = 0, shared = 0] =
      readProc(`/proc/${pid}/statm`)?.split(' ').map(Number) ?? [];
    pages += resident - shared;
    for (const field of statOf(`/proc/${pid}`).slice(11, 15)) ticks += Number(field);
  }
  return {
    cpuSeconds: ticks / TICKS_PER_SECOND,
    memoryBytes: pages * PAGE_BYTES,
    isRunnable: threads.some((thread) => stateOf(thread) === 'R'),
  };
}

/** The fields that follow the name, which may itself hold brackets and spaces. */
function statOf(path: string): string[] {
  const stat = readProc(`${path}/stat`) ?? '';
  return stat.slice(stat.lastIndexOf(')') + 2).split(' ', 15);
}
