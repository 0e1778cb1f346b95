import { accessSync, constants, realpathSync, statSync } from 'node:fs';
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

/** The folder that a tool was installed to, with its libraries. */
export function prefixOf(tool: string): string {
  return dirname(dirname(realpathSync(tool)));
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
