import { MIB } from '../support/text-file';
import { Pipes } from './linux/pipes';
import { memoryOf } from './linux/proc';
import { watchActivity } from './linux/waiting';
import { startPortable } from './portable/start';
import { startGroup, type Command, type ProcessGroup } from './process-group';
import type { Listener, Running } from './running';

/** Starts one run of a command. `mostMemory` is in MiB. */
export async function startProcess(
  command: Command,
  mostMemory: number,
  listener: Listener,
): Promise<Running> {
  const pipes = await Pipes.acquire();
  if (!pipes) return startPortable(command, listener);
  pipes.connect(listener);
  let group: ProcessGroup;
  try {
    group = await pipes.lendTo((stdio) => startGroup(command, stdio));
  } catch (error) {
    pipes.release();
    throw error;
  }
  void group.ended.then((ending) => {
    pipes.drain();
    listener.ended(ending);
  });
  return {
    ...watched(pipes, group.pid, mostMemory),
    async finish() {
      group.kill();
      await group.ended;
      pipes.release();
    },
  };
}

/** Talks to the processes under `pid` through `pipes`. */
export function watched(pipes: Pipes, pid: number, mostMemory: number): Omit<Running, 'finish'> {
  const activityNow = watchActivity(pid, pipes.stdin.inode);
  return {
    type: (text) => pipes.stdin.write(text),
    closeInput: () => pipes.stdin.end(),
    unreadBytes: () => pipes.stdin.unreadBytes(),
    isOverMemory: () => memoryOf(pid) > mostMemory * MIB,
    look() {
      const activity = activityNow();
      if (activity !== 'busy') pipes.stdout.drain();
      return activity;
    },
  };
}
