import { createHash } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../../support/attempt';
import { lazy } from '../../support/lazy';

/** Each package manager's record of what it has installed. */
const RECORDS = ['/var/lib/dpkg/status', '/var/lib/rpm', '/var/lib/pacman', '/lib/apk/db'];
const ADDED_BY_HAND = ['/usr/local/include', '/usr/local/lib'];

/** Changes with the system's packages. */
export const systemStamp = lazy((): string =>
  stampOf([...RECORDS, ...ADDED_BY_HAND, process.execPath]),
);

/** Changes when one of these files does, or anything in one of these folders. */
export function stampOf(paths: readonly string[], recursive = false): string {
  const all = paths.flatMap((path) => [path, ...pathsIn(path, recursive)]);
  const stamps = all.map((path) => {
    const stats = attempt(() => statSync(path));
    return [path, stats?.size, stats?.mtimeMs];
  });
  return createHash('sha256').update(stamps.join()).digest('hex');
}

export function pathsIn(folder: string, recursive = false): string[] {
  const names = attempt(() => readdirSync(folder, { recursive, encoding: 'utf8' })) ?? [];
  return names.map((name) => join(folder, name));
}
