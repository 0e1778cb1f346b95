import { realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { MIB } from '../../../support/sizes';
import type { Access, Command, Isolation, Account } from '../isolation';

export const USER_NAME = 'student';

/** Threads count too, and a runtime may start twenty. */
const MOST_PROCESSES = 256;
const MOST_FILE_BYTES = 64 * MIB;

/** For root in a container that allows no sandbox: file permissions keep the rest out of reach. */
export function asUser(user: Account): Isolation {
  return {
    user,
    canRun: (path) => !closedFolder(path, user) && !closedFolder(realpathSync(path), user),
    wrap: (command, access) => ({ ...confine(command, access, access.cwd), user }),
  };
}

/** `command` with a name and a home of its own, under limits that the kernel enforces. */
export function confine({ words, env, cwd }: Command, access: Access, home: string): Command {
  // The memory limit itself is watched from outside. This backstop leaves room for what runtimes only reserve.
  const data = Math.ceil(2 * access.memoryLimit + 1024) * MIB;
  const limits = [`--nproc=${MOST_PROCESSES}`, `--fsize=${MOST_FILE_BYTES}`, '--core=0'];
  if (Number.isFinite(data)) limits.push(`--data=${data}`);
  const folders = env.PATH?.split(':').filter((folder) => folder.startsWith('/')) ?? [];
  const PATH = [...new Set([...folders, '/usr/bin', '/bin'])].join(':');
  return {
    words: ['prlimit', ...limits, '--', ...words],
    env: { ...env, PATH, USER: USER_NAME, HOME: home, TMPDIR: home, TEMP: home, TMP: home },
    cwd,
  };
}

/** The outermost folder above `path` that `user` may not enter, such as /root. */
export function closedFolder(path: string, user: Account): string | undefined {
  const folder = dirname(path);
  if (folder === path) return undefined;
  const { uid, gid, mode } = statSync(folder);
  const mayEnter = mode & (uid === user.uid ? 0o100 : gid === user.gid ? 0o010 : 0o001);
  return closedFolder(folder, user) ?? (mayEnter ? undefined : folder);
}
