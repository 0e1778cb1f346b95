import { once } from 'node:events';
import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { bytesOf } from '../../../support/exact-bytes';
import type { Command } from '../isolation';
import { startGroup } from '../process-group';
import type { Listener, Running } from '../running';
import { startMerged, type MergedGroup } from './merged';
import { pollUsage } from './usage';

/** How long output may take to arrive after the exit, if an escaped child keeps the pipe open. */
const LAST_OUTPUT_MS = 1000;

/** A child on Node's own pipes, for systems where it cannot be watched. */
export async function startPortable(command: Command, listener: Listener): Promise<Running> {
  const group: MergedGroup = command.mergesStderr
    ? await startMerged(command)
    : await startGroup(command, 'pipe');
  const { child, pid, ended, kill, output = child.stdout } = group;
  output?.on('data', (bytes: Buffer) => listener.stdout(bytes));
  child.stderr?.on('data', (bytes: Buffer) => listener.stderr(bytes));
  const closed = Promise.allSettled([
    once(child, 'close'),
    output && finished(output, { writable: false }),
  ]);
  void ended.then(async (ending) => {
    await Promise.race([closed, sleep(LAST_OUTPUT_MS, undefined, { ref: false })]);
    listener.ended(ending);
  });
  return {
    type: (text) => child.stdin?.write(bytesOf(text)),
    closeInput: () => child.stdin?.end(),
    look: () => 'unclear',
    unreadBytes: () => 0,
    usage: pollUsage(pid),
    async finish() {
      kill();
      await ended;
      for (const stream of [...child.stdio, output]) stream?.destroy();
    },
  };
}
