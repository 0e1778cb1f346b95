import { lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import which from 'which';
import type { User } from './isolation';

/** An installed program, and the folders that it needs. */
export interface Tool {
  path: string;
  readable: string[];
}

/** Every `name` on the PATH, in order. */
export function toolsNamed(name: string): string[] {
  return (which.sync(name, { all: true, nothrow: true }) ?? []).map((path) => resolve(path));
}

/** The first of `names` that `user` can run. A compiler cache is passed over: it needs a home. */
export function findTool(names: readonly string[], user?: User): string | undefined {
  return names
    .flatMap(toolsNamed)
    .find((path) => canRun(installed(path).path, user) && !/ccache$/.test(realpathSync(path)));
}

/** Another user cannot reach a toolchain under root's home. */
export function canRun(path: string, user: User | undefined): boolean {
  return !user || (isPublic(path) && isPublic(realpathSync(path)));
}

/** Follows links into the tool's own folder and no further, since clang++ goes by its name. */
export function installed(link: string): Tool {
  const home = dirname(realpathSync(link));
  const readable: string[] = [];
  let path = link;
  for (; ; path = resolve(dirname(path), readlinkSync(path))) {
    path = join(realpathSync(dirname(path)), basename(path));
    // An environment's links may lead to a tool deep within it, which needs its libraries.
    const prefix = dirname(dirname(path));
    if (home.startsWith(join(prefix, '/')) && prefix !== dirname(prefix))
      readable.push(...partsOf(prefix));
    if (dirname(path) === home || !lstatSync(path).isSymbolicLink()) return { path, readable };
  }
}

/** The parts of an installation. Not all of its folder: that may be someone's home. */
export function partsOf(prefix: string): string[] {
  return readdirSync(prefix)
    .filter((name) =>
      /^(bin|lib(64|exec)?|include|conf|release|pyvenv\.cfg|\w+-\w+-linux-gnu)$/.test(name),
    )
    .map((name) => resolve(prefix, name));
}

function isPublic(path: string): boolean {
  return (statSync(path).mode & 0o001) !== 0 && (dirname(path) === path || isPublic(dirname(path)));
}
