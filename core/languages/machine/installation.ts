import { spawnSync } from 'node:child_process';
import { lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

const PART = /^(bin|lib(64|exec)?|include|conf|release|\w+\.cfg|\w+-\w+-linux-gnu)$/;

/** An installed program, and the files, links and folders that it needs. */
export interface Tool {
  path: string;
  readable: string[];
}

/** Follows a link into the tool's real folder, but no link within it: `clang++` acts as C's `clang` by that name. */
export function installed(link: string): Tool {
  const home = dirname(realpathSync(link));
  const readable = [realpathSync(link), ...etcFilesOf(basename(link))];
  let path = link;
  for (; ; path = resolve(dirname(path), readlinkSync(path))) {
    path = join(realpathSync(dirname(path)), basename(path));
    readable.push(path);
    // With env/bin/java linked to env/lib/jvm/bin/java, the libraries of env are needed too.
    const prefix = dirname(dirname(path));
    if (home.startsWith(join(prefix, '/')) && prefix !== dirname(prefix))
      readable.push(...installationIn(prefix));
    if (dirname(path) === home || !lstatSync(path).isSymbolicLink()) return { path, readable };
  }
}

/** The parts of an installation. Not all of its folder: that may be someone's home. */
export function installationIn(prefix: string): string[] {
  const names = readdirSync(prefix);
  // A folder with this file, such as Go's, is one toolchain's own.
  if (names.includes('VERSION')) return [prefix];
  return names.filter((name) => PART.test(name)).map((name) => resolve(prefix, name));
}

/** What in /etc is named after a tool, such as /etc/mono for mono. */
function etcFilesOf(tool: string): string[] {
  return (process.platform === 'linux' ? readdirSync('/etc') : [])
    .filter((name) => tool.startsWith(/^[a-z]+/i.exec(name)?.[0] ?? name))
    .map((name) => `/etc/${name}`);
}

/** A version manager's shim, such as ~/.rbenv/shims/ruby, needs its home. So it is asked for the real tool. */
export function behindShim(path: string): string {
  const [, named, linked] =
    /(\w+)\/shims\/[^/]+$|(^.*\/(?:mise|rustup))$/.exec(realpathSync(path)) ?? [];
  const manager = named ?? linked;
  const asked = manager && spawnSync(manager, ['which', basename(path)], { encoding: 'utf8' });
  return asked && asked.status === 0 && asked.stdout.startsWith('/') ? asked.stdout.trim() : path;
}
