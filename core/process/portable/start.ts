import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { bytesOf } from '../../support/exact-bytes';
import { startGroup, type Command } from '../process-group';
import type { Listener, Running } from '../running';
import { Scratch } from '../scratch';
import { askedUsage } from './usage';

/** How long output may take to arrive after the exit, if an escaped child keeps the pipe open. */
const LAST_OUTPUT_MS = 1000;

let mergingScript: string | undefined;

/** A child on Node's own pipes, for systems where it cannot be watched. */
export async function startPortable(command: Command, listener: Listener): Promise<Running> {
  const words = command.mergesStderr ? [...merging(), ...command.words] : command.words;
  const { child, pid, ended, kill } = await startGroup({ ...command, words }, 'pipe');
  child.stdout?.on('data', (bytes: Buffer) => listener.stdout(bytes));
  child.stderr?.on('data', (bytes: Buffer) => listener.stderr(bytes));
  const closed = once(child, 'close');
  void ended.then(async (ending) => {
    await Promise.race([closed, sleep(LAST_OUTPUT_MS, undefined, { ref: false })]);
    listener.ended(ending);
  });
  return {
    type: (text) => child.stdin?.write(bytesOf(text)),
    closeInput: () => child.stdin?.end(),
    look: () => 'unclear',
    unreadBytes: () => 0,
    usage: askedUsage(pid),
    async finish() {
      kill();
      await ended;
      for (const stream of child.stdio) stream?.destroy();
    },
  };
}

/** Node cannot give one pipe to two streams, so a shell does. */
function merging(): string[] {
  if (process.platform !== 'win32') return ['/bin/sh', '-c', 'exec "$@" 2>&1', 'sh'];
  mergingScript ??= join(new Scratch().folder([['merge.cmd', '@%* 2>&1\r\n']]).path, 'merge.cmd');
  return [mergingScript];
}
