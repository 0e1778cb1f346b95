import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { UsageError } from '../../support/usage-error';
import { isolatedEnvironment } from '../environment';
import { findTool } from '../find-tool';
import { NOBODY, type Isolation } from '../isolation';
import { withHardLimits } from './hard-limits';
import { readProc } from './proc';

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64'];
const TOOLCHAIN_SETTINGS = /^(alternatives|ld\.so\.cache|localtime|java.*|python3.*)$/;

/** The sandbox's own /tmp: room for the largest hand-in, and for more than a case may write. */
const TMP_BYTES = 256 * 2 ** 20;

/**
 * A bubblewrap sandbox that shows only the system and what each command is given. `secrets` are
 * paths to keep from sight even if they lie within that. Throws if it does not work here.
 */
export function openSandbox(secrets: readonly string[]): Isolation {
  // The kernel does not limit root's processes.
  const user = process.getuid?.() === 0 ? NOBODY : undefined;
  const bwrap = process.platform === 'linux' ? findTool(['bwrap'], user) : undefined;
  if (!bwrap)
    throw unavailable(
      'bubblewrap is not installed. On Debian or Ubuntu: sudo apt install bubblewrap.',
    );

  const settings = readdirSync('/etc').filter((name) => TOOLCHAIN_SETTINGS.test(name));
  const system = [...SYSTEM, ...settings.map((name) => `/etc/${name}`)].filter((path) =>
    existsSync(path),
  );
  const systemMounts = system.flatMap((path) =>
    lstatSync(path).isSymbolicLink()
      ? ['--symlink', readlinkSync(path), path]
      : ['--ro-bind', path, path],
  );
  const hidden = [homedir(), ...secrets]
    .filter((path) => existsSync(path))
    .map((path) => realpathSync(path));
  /** Mounts of nothing over each secret within `folders`. */
  const masks = (folders: readonly string[]): string[] =>
    [...new Set(hidden)]
      .filter((path) => isWithin(path, folders) && !isWithin(path, hidden))
      .flatMap((path) =>
        statSync(path).isDirectory()
          ? ['--tmpfs', path, '--remount-ro', path]
          : ['--ro-bind', '/dev/null', path],
      );
  const base = [bwrap, '--unshare-all', '--as-pid-1', '--die-with-parent'];
  base.push(...systemMounts, ...masks(system), '--proc', '/proc', '--dev', '/dev');
  let size = ['--size', String(TMP_BYTES)];

  const sandbox: Isolation = {
    user,
    isSandbox: true,
    environment: () => isolatedEnvironment('/tmp'),
    wrap(command, access) {
      const { writable, cwd } = access;
      const tools = [...new Set(access.readable)].filter((path) => !isWithin(path, system));
      return [
        ...[...base, ...size, '--tmpfs', '/tmp'],
        ...tools.flatMap((path) => ['--ro-bind', path, path]),
        ...masks(tools),
        ...(writable ? ['--bind', writable, writable] : []),
        ...['--remount-ro', '/dev', '--remount-ro', '/', '--chdir', cwd, '--'],
        ...withHardLimits(command, access),
      ];
    },
  };
  let complaint = complaintOf(sandbox);
  // Before version 0.7 there is no --size, and the watch on the working folder stands alone.
  if (complaint?.includes('--size')) {
    size = [];
    complaint = complaintOf(sandbox);
  }
  if (complaint === undefined) return sandbox;
  throw unavailable(`this system refuses to run bubblewrap (${complaint}).\n${remedy()}`);
}

function complaintOf({ wrap, user, environment }: Isolation): string | undefined {
  const [file = '', ...args] = wrap(['true'], { cwd: '/', readable: [], memoryLimit: 64 });
  const tried = spawnSync(file, args, { ...user, cwd: '/', env: environment('/') });
  return tried.status === 0 ? undefined : (tried.error?.message ?? String(tried.stderr).trim());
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

function isWithin(path: string, folders: readonly string[]): boolean {
  return folders.some((folder) => folder !== '/' && path.startsWith(`${folder}/`));
}
