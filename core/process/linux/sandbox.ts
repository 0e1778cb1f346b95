import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { messageOf, UsageError } from '../../support/usage-error';
import { isolatedEnvironment } from '../environment';
import { findTool } from '../find-tool';
import { NOBODY, type Isolation } from '../isolation';
import { BuildTools } from '../../solution/build-tools';
import { withHardLimits } from './hard-limits';

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64'];
const TOOLCHAIN_SETTINGS = /^(alternatives|ld\.so\.cache|localtime|java.*|python3.*)$/;

/**
 * A bubblewrap sandbox that shows only the system and what each command is given. `secrets` are
 * paths to keep from sight even if they lie within that. Throws if it does not work here.
 */
export async function openSandbox(secrets: readonly string[]): Promise<Isolation> {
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
  const systemMasks = masks(system);

  const sandbox: Isolation = {
    user,
    isSandbox: true,
    environment: isolatedEnvironment,
    wrap(command, access) {
      const tools = [...new Set(access.readable)].filter((path) => !isWithin(path, system));
      return [
        ...[
          bwrap,
          '--unshare-all',
          '--as-pid-1',
          '--die-with-parent',
          ...systemMounts,
          ...systemMasks,
        ],
        ...tools.flatMap((path) => ['--ro-bind', path, path]),
        ...masks(tools),
        ...['--proc', '/proc', '--dev', '/dev', '--bind', access.scratch, access.scratch],
        ...['--remount-ro', '/dev', '--remount-ro', '/', '--chdir', access.cwd, '--'],
        ...withHardLimits(command, access),
      ];
    },
  };
  await probe(sandbox);
  return sandbox;
}

async function probe(isolation: Isolation): Promise<void> {
  const tools = new BuildTools({ isolation });
  const { path } = tools.shared;
  const complaint = await tools
    .complaintOf(['true'], { scratch: path, cwd: path, readable: [] })
    .catch(messageOf);
  tools.close();
  if (complaint === undefined) return;
  throw unavailable(
    `this system refuses to run bubblewrap (${complaint.trim()}). Containers and Ubuntu 24.04 may forbid the user namespaces that it needs.`,
  );
}

function unavailable(reason: string): UsageError {
  return new UsageError(
    `Submissions run in a sandbox, which needs Linux, and ${reason}\nWith --no-sandbox they run with all your own rights: use it only on a machine with nothing to lose.`,
  );
}

function isWithin(path: string, folders: readonly string[]): boolean {
  return folders.some((folder) => folder !== '/' && path.startsWith(`${folder}/`));
}
