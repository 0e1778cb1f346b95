import { resolve } from 'node:path';
import which from 'which';

/** Every `name` on the PATH, in order. */
export function toolsNamed(name: string): string[] {
  return (which.sync(name, { all: true, nothrow: true }) ?? []).map((path) => resolve(path));
}

export function findTool(names: readonly string[]): string | undefined {
  return names.flatMap(toolsNamed)[0];
}
