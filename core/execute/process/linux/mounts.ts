import { existsSync, lstatSync, readdirSync, readlinkSync, statSync } from 'node:fs';
import { hostname } from 'node:os';
import type { Access, Account } from '../isolation';
import { Scratch } from '../scratch';
import { USER_NAME } from './as-user';

const SYSTEM = [
  ...['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64'],
  ...['/etc/alternatives', '/etc/ld.so.cache', '/etc/localtime'],
];

/** Gives a function that tells bubblewrap what a command sees. `size` limits each folder in memory. */
export function planMounts(
  secrets: readonly string[],
  names: string,
): (access: Access, size: readonly string[]) => string[] {
  const system = SYSTEM.filter((path) => existsSync(path));
  /** Covers each secret within `folders` with an empty folder or file. */
  const masks = (folders: readonly string[]): string[] =>
    outermost(secrets.filter((path) => isWithin(path, folders))).flatMap((path) =>
      statSync(path).isDirectory()
        ? ['--tmpfs', path, '--remount-ro', path]
        : ['--ro-bind', '/dev/null', path],
    );
  const base = [
    ...system.flatMap((path) => bindFlags(path, true)),
    ...readdirSync(names).flatMap((name) => ['--ro-bind', `${names}/${name}`, `/etc/${name}`]),
    ...masks(system),
    ...['--proc', '/proc'],
    ...['--dev', '/dev'],
  ];

  return ({ readable, writable, cwd }, size) => {
    const tools = outermost(
      readable.filter((path) => !isWithin(path, system) && !secrets.includes(path)),
    );
    return [
      ...base,
      ...['/tmp', '/dev/shm'].flatMap((folder) => [...size, '--tmpfs', folder]),
      ...tools.flatMap((path) => bindFlags(path, statSync(path).isFile())),
      ...masks(tools),
      ...(writable ? ['--bind', writable, writable] : []),
      ...['--remount-ro', '/dev', '--remount-ro', '/', '--chdir', cwd],
    ];
  };
}

/** A folder that names the user, the group and the host. The machine's own /etc/passwd would list its other users. */
export function writeOwnNames(user: Account | undefined): string {
  const { uid, gid } = user ?? { uid: process.getuid?.(), gid: process.getgid?.() };
  return new Scratch(user).folder([
    ['passwd', `${USER_NAME}:x:${uid}:${gid}::/tmp:/bin/sh\n`],
    ['group', `${USER_NAME}:x:${gid}:\n`],
    ['hosts', `127.0.0.1 localhost ${hostname()}\n`],
  ]).path;
}

/** A link that leads to a program stays a link, since the program finds its libraries by its real path. */
function bindFlags(path: string, keepsLink: boolean): string[] {
  const isLink = keepsLink && lstatSync(path).isSymbolicLink();
  return isLink ? ['--symlink', readlinkSync(path), path] : ['--ro-bind', path, path];
}

export function outermost(paths: readonly string[]): string[] {
  return [...new Set(paths)].filter((path) => !isWithin(path, paths));
}

function isWithin(path: string, folders: readonly string[]): boolean {
  return folders.some((folder) => folder !== '/' && path.startsWith(`${folder}/`));
}
