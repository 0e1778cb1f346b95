import { readlinkSync } from 'node:fs';
import { attempt } from '../../../support/attempt';
import type { Activity } from '../running';
import { canListChildren, readProc, stateOf, threadsUnder, type Thread } from './proc';

/** System calls by number. `poll` maps each call to the argument that counts its descriptors. */
const CALLS_BY_ARCH: Partial<Record<string, Calls>> = {
  x64: { read: [0, 19], epoll: [232, 281], poll: { 7: 1, 271: 1, 23: 0, 270: 0, 441: 2 } },
  arm64: { read: [63, 65], epoll: [22], poll: { 73: 1, 72: 0, 441: 2 } },
};
const CALLS = CALLS_BY_ARCH[process.arch];

interface Calls {
  read: number[];
  epoll: number[];
  poll: Record<number, number>;
}

interface Call {
  thread: Thread;
  /** Undefined where /proc is closed to us. */
  text: string | undefined;
  number: number;
  args: number[];
}

/** Gives a function that tells whether the processes under `pid` wait to read the pipe with this inode. */
export function watchActivity(pid: number, inode: number): () => Activity {
  if (!CALLS || !canListChildren()) return () => 'unclear';
  return () => survey(threadsUnder(pid), inode, CALLS);
}

function survey(threads: readonly Thread[], inode: number, { read, epoll, poll }: Calls): Activity {
  const calls = threads.map(callOf);
  // A thread asleep over its children is a wrapper, such as a shell or the sandbox.
  const workers = calls.filter(({ thread, number }) => !thread.hasChildren || Number.isNaN(number));

  const reader = calls.find((call) => read.includes(call.number) && readsPipe(call, inode));
  if (reader) {
    if (!isStillAsleep(reader)) return 'busy';
    return workers.every((call) => call === reader) ? 'waiting' : 'reading';
  }

  const loop = calls.find((call) => epoll.includes(call.number) && pollsPipe(call, inode));
  if (loop) {
    if (hasTimer(loop)) return 'listening';
    return areAllIdle(threads) && isStillAsleep(loop) ? 'waiting' : 'busy';
  }

  const mayWait = ({ text, number, args, thread }: Call): boolean =>
    (text === undefined || (args[poll[number] ?? -1] ?? 0) > 0) && isAsleep(thread);
  return workers.some(mayWait) ? 'unclear' : 'busy';
}

function callOf(thread: Thread): Call {
  const text = readProc(`${thread.path}/syscall`);
  const [number = 'running', ...args] = text?.split(' ') ?? [];
  // The arguments that matter are 32-bit integers, in hexadecimal.
  const low = (hex: string): number => parseInt(hex.slice(2).slice(-8), 16) | 0;
  return { thread, text, number: Number(number), args: args.map(low) };
}

function isAsleep(thread: Thread): boolean {
  return stateOf(thread) === 'S';
}

/** A thread that was just woken may still show its old call, but not as asleep. */
function isStillAsleep(call: Call): boolean {
  return isAsleep(call.thread) && callOf(call.thread).text === call.text;
}

function readsPipe({ thread, args }: Call, inode: number): boolean {
  return attempt(() => readlinkSync(`${thread.path}/fd/${args[0]}`)) === `pipe:[${inode}]`;
}

function pollsPipe({ thread, args }: Call, inode: number): boolean {
  const watched = readProc(`${thread.path}/fdinfo/${args[0]}`) ?? '';
  return watched.includes(` ino:${inode.toString(16)} `);
}

/** An event loop that sleeps for about 8 seconds is taken to await its garbage collector, which prints nothing. */
function hasTimer({ args }: Call): boolean {
  const timeout = args[3] ?? -1;
  return timeout >= 0 && (timeout < 7000 || timeout > 8200);
}

/** An event loop also sleeps while its worker threads run, so all must sleep at one instant. */
function areAllIdle(threads: readonly Thread[]): boolean {
  const timeRun = (): string => threads.map(({ path }) => readProc(`${path}/schedstat`)).join();
  const before = timeRun();
  return threads.every(isAsleep) && timeRun() === before;
}
