import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { startGroup, type Command } from '../process-group';
import type { Listener, Running } from '../running';

/** How long output may take to arrive after the exit, if an escaped child keeps the pipe open. */
const LAST_OUTPUT_MS = 1000;

/** A child on Node's own pipes, for systems where it cannot be watched. */
export async function startPortable(command: Command, listener: Listener): Promise<Running> {
  const { child, ended, kill } = await startGroup(command, 'pipe');
  child.stdout?.on('data', (bytes: Buffer) => listener.stdout(bytes));
  child.stderr?.on('data', (bytes: Buffer) => listener.stderr(bytes));
  const closed = once(child, 'close');
  void ended.then(async (ending) => {
    await Promise.race([closed, sleep(LAST_OUTPUT_MS, undefined, { ref: false })]);
    listener.ended(ending);
  });
  return {
    type: (text) => child.stdin?.write(text),
    closeInput: () => child.stdin?.end(),
    look: () => 'unclear',
    unreadBytes: () => 0,
    isOverMemory: () => false,
    async finish() {
      kill();
      await ended;
      for (const stream of child.stdio) stream?.destroy();
    },
  };
}
