import { Pipes } from './linux/pipes';
import { startPortable } from './portable/start';
import type { Command } from './isolation';
import type { Listener, Running } from './running';

/** Starts one run of a command. */
export async function startProcess(command: Command, listener: Listener): Promise<Running> {
  const pipes = await Pipes.acquire();
  if (!pipes) return startPortable(command, listener);
  pipes.connect(listener);
  const { pid, ended, stop } = await pipes.start(command);
  void ended.then((ending) => {
    pipes.drain();
    listener.ended(ending);
  });
  return { ...pipes.talkTo(pid), finish: stop };
}
