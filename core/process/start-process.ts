import { Pipes } from './linux/pipes';
import { startPortable } from './portable/start';
import type { Command } from './isolation';
import { startGroup, type ProcessGroup } from './process-group';
import type { Listener, Running } from './running';

/** Starts one run of a command. */
export async function startProcess(command: Command, listener: Listener): Promise<Running> {
  const pipes = await Pipes.acquire();
  if (!pipes) return startPortable(command, listener);
  pipes.connect(listener);
  let group: ProcessGroup;
  try {
    group = await pipes.lendTo((stdio) => startGroup(command, stdio), command.mergesStderr);
  } catch (error) {
    pipes.release();
    throw error;
  }
  void group.ended.then((ending) => {
    pipes.drain();
    listener.ended(ending);
  });
  return {
    ...pipes.talkTo(group.pid),
    async finish() {
      group.kill();
      await group.ended;
      pipes.release();
    },
  };
}
