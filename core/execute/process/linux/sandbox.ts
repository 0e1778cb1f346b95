import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname } from 'node:path';
import { MIB } from '../../../support/sizes';
import { UsageError } from '../../../support/usage-error';
import { findTool } from '../find-tool';
import { NOBODY, type Command, type Isolation, type Account } from '../isolation';
import { asUser, closedFolder, confine } from './as-user';
import { outermost, planMounts, writeOwnNames } from './mounts';
import { readProc } from './proc';

/** For /tmp and for /dev/shm: room for the largest hand-in, and for more than a case may write. */
const TMP_BYTES = 256 * MIB;

/**
 * A bubblewrap sandbox that shows only the system and what each command is given. The home
 * folder and `privatePaths` stay out of sight even if they lie within that. Throws if it does not work here.
 */
export function openSandbox(privatePaths: readonly string[]): Isolation {
  // The kernel does not limit root's processes.
  const user = process.getuid?.() === 0 ? NOBODY : undefined;
  const bwrap = process.platform === 'linux' ? findTool(['bwrap']) : undefined;
  if (!bwrap)
    throw unavailable(
      'bubblewrap is not installed. On Debian or Ubuntu: sudo apt install bubblewrap.',
    );

  const secrets = [homedir(), ...privatePaths]
    .filter((path) => existsSync(path))
    .map((path) => realpathSync(path));
  const names = writeOwnNames(user);
  const mounts = planMounts(secrets, names);
  let size = ['--size', String(TMP_BYTES)];
  const wrap: Isolation['wrap'] = (command, access) => {
    const { words, env } = confine(command, access, '/tmp');
    const flags = ['--unshare-all', '--as-pid-1', '--die-with-parent', ...mounts(access, size)];
    // In the submission's folder, a "." in LD_LIBRARY_PATH would load its code into bubblewrap.
    const sandboxed = { words: [bwrap, ...flags, '--', ...words], env, cwd: '/', user };
    const needed = [bwrap, names, ...access.readable, access.writable ?? access.cwd];
    return user ? withWayTo(needed, sandboxed, user) : sandboxed;
  };
  /** Gives bubblewrap's complaint, if it has one. */
  const trySandbox = (readable: string[]): string | undefined => {
    const access = { cwd: '/', readable, memoryLimit: 64 };
    const command = wrap({ words: ['true'], env: {} }, access);
    const [file = '', ...args] = command.words;
    const tried = spawnSync(file, args, { ...command.user, cwd: '/', env: command.env });
    return tried.status === 0 ? undefined : (tried.error?.message ?? String(tried.stderr).trim());
  };

  let complaint = trySandbox([]);
  // Before version 0.7 there is no --size, and the watch on the working folder stands alone.
  if (complaint?.includes('--size')) {
    size = [];
    complaint = trySandbox([]);
  }
  if (complaint !== undefined)
    throw unavailable(`this system refuses to run bubblewrap (${complaint}).\n${remedy()}`);
  return {
    user,
    wrap,
    isSandbox: true,
    secrets,
    // Root in a container may lack the right to mount, which `withWayTo` needs.
    canRun: (path) =>
      !user ||
      asUser(user).canRun(path) ||
      trySandbox([realpathSync(dirname(path)), realpathSync(path)]) === undefined,
  };
}

/**
 * `user` cannot mount /root/.pyenv, since it may not enter /root. So root first starts a bubblewrap
 * of its own, in which /root is open and holds nothing but `paths`.
 */
function withWayTo(paths: readonly string[], command: Command, user: Account): Command {
  const barred = outermost(paths).filter((path) => closedFolder(path, user));
  if (barred.length === 0) return command;
  const closed = new Set(barred.map((path) => closedFolder(path, user) as string));
  const words = [
    command.words[0] as string,
    '--die-with-parent',
    ...['--dev-bind', '/', '/'],
    ...[...closed].flatMap((folder) => ['--tmpfs', folder]),
    ...barred.flatMap((path) => ['--dir', dirname(path), '--bind', path, path]),
    ...['--', 'setpriv', `--reuid=${user.uid}`, `--regid=${user.gid}`, '--clear-groups'],
  ];
  return { ...command, words: [...words, ...command.words], user: undefined };
}

function remedy(): string {
  const sysctl = 'sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0';
  const ubuntu = `Ubuntu 24.04 and later restrict user namespaces. Allow them until the next restart with: ${sysctl}`;
  const docker =
    'In Docker, start the container with: --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined';
  if (readProc('/proc/sys/user/max_user_namespaces')?.trim() === '0')
    return 'User namespaces are turned off. Allow them with: sudo sysctl user.max_user_namespaces=10000';
  return `${ubuntu}\n${docker}`;
}

function unavailable(reason: string): UsageError {
  return new UsageError(
    `Submissions run in a sandbox, which needs Linux, and ${reason}\nWith --no-sandbox they run with all your own rights: use it only on a machine with nothing to lose.`,
  );
}
