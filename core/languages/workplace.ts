import { spawnSync } from 'node:child_process';
import { join, posix } from 'node:path';
import type { Command, Isolation } from '../execute/process/isolation';
import {
  launcherWords,
  SHELL_LAUNCHER,
  startLauncher,
  type LaunchOrder,
} from '../execute/process/linux/launcher';
import type { Listener, Running } from '../execute/process/running';
import type { Scratch } from '../execute/process/scratch';
import type { Server } from '../execute/process/server-pool';
import { startProcess } from '../execute/process/start-process';
import { WorkingFolder } from '../execute/process/working-folder';
import type { Launch } from '../execute/built-program';
import { lazy } from '../support/lazy';
import { isolate } from './environment';
import type { Runnable } from './language';
import { filesForCase } from './workplace-files';

/** Where a sandbox keeps its copy of the solution. */
const COPY = '/tmp/work';

const SETARCH = '/usr/bin/setarch';

/**
 * Words that turn off address randomisation for the command after them, where the system allows it.
 * The value of a variable that was never set, and any order by address, then repeat from run to run.
 */
export const sameAddresses = lazy((): string[] =>
  process.platform === 'linux' && spawnSync(SETARCH, ['-R', '/bin/true']).status === 0
    ? [SETARCH, '-R']
    : [],
);

/** The solution as it is laid out for each case. */
export interface WorkingCopy {
  files: ReadonlyMap<string, string | Buffer>;
  /** The working folder and the entry, within it. */
  cwd: string;
  entry: string;
  home: Scratch;
}

/** A copy of the solution in which cases run, until one changes it. */
export interface Workplace extends Server {
  folder: WorkingFolder;
  copyPath: string;
  run(request: LaunchOrder, listener: Listener): Promise<Running>;
}

export async function openWorkplace(
  runnable: Runnable,
  layout: WorkingCopy,
  launch: Launch,
  isolation: Isolation,
): Promise<Workplace> {
  const { cwd, entry, home } = layout;
  const files = [...layout.files, ...(runnable.files ?? [])];
  const copy = home.folder(filesForCase({ files, cwd, entry }, launch));
  const script = posix.relative(`/${cwd}`, `/${entry}`);
  const words = runnable.command(launch.memoryLimit, script, launch.locale);
  const readable = [...runnable.readable, copy.path];
  const memoryLimit = runnable.memoryOverhead === Infinity ? Infinity : launch.memoryLimit;
  const commandIn = (cwd: string, words: readonly string[]): Command => ({
    ...isolate(isolation, [...sameAddresses(), ...words], { cwd, readable, memoryLimit }),
    mergesStderr: launch.mergesStderr,
  });

  if (!isolation.isSandbox) {
    return {
      isAlive: true,
      kill: () => copy.remove(),
      folder: new WorkingFolder(copy.path, cwd),
      copyPath: copy.path,
      run({ args, env }, listener) {
        const command = commandIn(join(copy.path, cwd), [...words, ...args]);
        return startProcess({ ...command, env: { ...command.env, ...env } }, listener);
      },
    };
  }
  const kind = runnable.launcher ?? SHELL_LAUNCHER;
  const folders = { from: copy.path, to: COPY, cwd: posix.join(COPY, cwd) };
  const launcher = await startLauncher(commandIn('/', launcherWords(kind, words, folders)), kind);
  return {
    get isAlive() {
      return launcher.isAlive;
    },
    kill() {
      launcher.kill();
      copy.remove();
    },
    folder: new WorkingFolder(`${launcher.root}/tmp`, posix.join('work', cwd)),
    copyPath: COPY,
    run: async (request, listener) => launcher.run(request, listener),
  };
}
