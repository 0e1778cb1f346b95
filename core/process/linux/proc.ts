import { closeSync, existsSync, openSync, readdirSync, readSync } from 'node:fs';

const PAGE_BYTES = 4096;
const buffer = Buffer.allocUnsafe(1 << 16);

export interface Thread {
  pid: number;
  /** Its folder in /proc. */
  path: string;
  hasChildren: boolean;
}

/** A file of /proc, or undefined if its process has gone or is closed to us. */
export function readProc(path: string): string | undefined {
  let fd: number | undefined;
  try {
    fd = openSync(path, 'r');
    return buffer.toString('latin1', 0, readSync(fd, buffer, 0, buffer.length, null));
  } catch {
    return undefined;
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

/** Every thread of a process and of its descendants. */
export function threadsUnder(root: number): Thread[] {
  const threads: Thread[] = [];
  const pids = [root];
  for (const pid of pids) {
    for (const tid of threadIds(pid)) {
      const path = `/proc/${pid}/task/${tid}`;
      const children = readProc(`${path}/children`)?.match(/\d+/g) ?? [];
      threads.push({ pid, path, hasChildren: children.length > 0 });
      pids.push(...children.map(Number));
    }
  }
  return threads;
}

/** A kernel may be built without the files that list children. */
export function canListChildren(): boolean {
  return existsSync(`/proc/self/task/${process.pid}/children`);
}

export function isAsleep(thread: Thread): boolean {
  return statusOf(thread).state === 'S';
}

export function statusOf({ path }: Thread): { state: string | undefined; threadCount: number } {
  const stat = readProc(`${path}/stat`) ?? '';
  // The fields follow the name, which may itself hold brackets and spaces.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ', 18);
  return { state: fields[0], threadCount: Number(fields[17]) };
}

/** Bytes that a process and its descendants hold, not counting files that they map. */
export function memoryOf(root: number): number {
  let pages = 0;
  for (const pid of new Set(threadsUnder(root).map((thread) => thread.pid))) {
    const [, resident = 0, shared = 0] =
      readProc(`/proc/${pid}/statm`)?.split(' ').map(Number) ?? [];
    pages += resident - shared;
  }
  return pages * PAGE_BYTES;
}

function threadIds(pid: number): string[] {
  try {
    return readdirSync(`/proc/${pid}/task`);
  } catch {
    return [];
  }
}
