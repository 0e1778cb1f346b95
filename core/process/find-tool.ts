import { accessSync, constants, readdirSync, realpathSync, statSync } from 'node:fs';
import { delimiter, dirname, resolve } from 'node:path';
import type { User } from './isolation';

/** Every `name` on the PATH, in order. */
export function toolsNamed(name: string): string[] {
  const folders = /[\\/]/.test(name) ? [''] : (process.env.PATH ?? '').split(delimiter);
  const endings = process.platform === 'win32' ? ['.exe', ''] : [''];
  return folders
    .flatMap((folder) => endings.map((ending) => resolve(folder, name + ending)))
    .filter(isProgram);
}

/** The first of `names` that `user` can run. */
export function findTool(names: readonly string[], user?: User): string | undefined {
  return names.flatMap(toolsNamed).find((path) => canRun(path, user));
}

/** Another user cannot reach a toolchain under root's home. */
export function canRun(path: string, user: User | undefined): boolean {
  return !user || (isPublic(path) && isPublic(realpathSync(path)));
}

/** The parts of the installation that a tool belongs to. Not all of it: that may be someone's home. */
export function foldersOf(
  tool: string,
  prefix: string = dirname(dirname(realpathSync(tool))),
): string[] {
  return readdirSync(prefix)
    .filter((name) =>
      /^(bin|lib(64|exec)?|include|conf|release|pyvenv\.cfg|\w+-\w+-linux-gnu)$/.test(name),
    )
    .map((name) => resolve(prefix, name));
}

function isPublic(path: string): boolean {
  return (statSync(path).mode & 0o001) !== 0 && (dirname(path) === path || isPublic(dirname(path)));
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
