import { spawnSync, type ChildProcess, type StdioOptions } from 'node:child_process';
import { once } from 'node:events';
import spawn from 'cross-spawn';
import { attempt } from '../../support/attempt';
import { messageOf, UsageError } from '../../support/usage-error';
import { deferCleanup } from './cleanup';
import { guardGroup } from './guardian';
import type { Command } from './isolation';
import { endingOnWindows } from './portable/windows-crashes';
import type { Exit } from '../../judge/run';

/** A child process and all that it starts. */
export interface ProcessGroup {
  child: ChildProcess;
  pid: number;
  /** The rest of the group is killed as the child ends, or a grandchild would hold its pipes. */
  ended: Promise<Exit>;
  kill(): void;
}

export async function startGroup(command: Command, stdio: StdioOptions): Promise<ProcessGroup> {
  const [file = '', ...args] = command.words;
  const { env, cwd, user } = command;
  const detached = process.platform !== 'win32';
  const child = spawn(file, args, { env, cwd, stdio, detached, windowsHide: true, ...user });
  const { pid } = child;
  if (pid === undefined) {
    const [error] = await once(child, 'error');
    throw new UsageError(`Cannot start ${file}: ${messageOf(error)}`);
  }
  const release = guardGroup(pid);
  const kill = deferCleanup(() => {
    if (detached) attempt(() => process.kill(-pid, 'SIGKILL'));
    else killTree(child);
    release();
  });
  // A program may end without reading its input.
  for (const stream of child.stdio) stream?.on('error', () => undefined);
  const ended = new Promise<Exit>((resolve) => {
    child.on('exit', (exitCode, signal) => {
      kill();
      resolve(signal ? { signal } : endingOnWindows(exitCode ?? 1));
    });
  });
  return { child, pid, ended, kill };
}

function killTree(child: ChildProcess): void {
  // Once it has ended, its id may be another process's.
  if (child.exitCode !== null || child.signalCode !== null) return;
  spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f'], { windowsHide: true });
  child.kill();
}
