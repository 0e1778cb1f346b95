import { createHash } from 'node:crypto';
import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { attempt } from '../../support/attempt';
import { pathsIn } from '../machine/stamps';

/** What is older goes when something new is saved, since its JDK may be long gone. */
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
const SAVED_BY_US = /(-[\da-f]{40}|unfinished-\d+)$/;
const WRITABLE_BY_OTHERS = 0o022;

/** Files that are kept from one command to the next. Each one's name ends in its checksum. */
export class UserCache {
  private constructor(private readonly folder: string) {}

  /** Undefined unless the user has a folder for it in which nobody else can write. */
  static open(folder = attempt(usualFolder)): UserCache | undefined {
    return attempt(() => {
      // Under sudo, root must leave nothing in another's home.
      if (!folder || !isOurs(nearestExisting(dirname(folder)))) return undefined;
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      accessSync(folder, constants.W_OK);
      const stats = lstatSync(folder);
      const isOpen = process.platform !== 'win32' && stats.mode & WRITABLE_BY_OTHERS;
      return stats.isDirectory() && isOurs(folder) && !isOpen ? new UserCache(folder) : undefined;
    });
  }

  /** Undefined if it is missing or damaged. */
  find(name: string): { path: string; bytes: Buffer } | undefined {
    for (const path of pathsIn(this.folder)) {
      if (!basename(path).startsWith(`${name}-`)) continue;
      const bytes = attempt(() => readFileSync(path));
      if (bytes && path === this.pathOf(name, bytes)) return { path, bytes };
      attempt(() => rmSync(path));
    }
    return undefined;
  }

  /** A full disk only means that it is not found later. */
  save(name: string, bytes: Buffer): void {
    for (const path of pathsIn(this.folder).filter((each) => SAVED_BY_US.test(each))) {
      attempt(() => Date.now() - statSync(path).mtimeMs > KEPT_MS && rmSync(path));
    }
    const unfinished = join(this.folder, `unfinished-${process.pid}`);
    try {
      writeFileSync(unfinished, bytes, { mode: 0o600 });
      renameSync(unfinished, this.pathOf(name, bytes));
    } catch {
      attempt(() => rmSync(unfinished));
    }
  }

  private pathOf(name: string, bytes: Buffer): string {
    return join(this.folder, `${name}-${createHash('sha1').update(bytes).digest('hex')}`);
  }
}

function usualFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const named = XDG_CACHE_HOME ?? LOCALAPPDATA;
  if (named && isAbsolute(named)) return join(named, 'goldenrun');
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache', 'goldenrun');
}

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

/** Windows has no such ids, and keeps each user's folder private by itself. */
function isOurs(path: string): boolean {
  return !process.getuid || statSync(path).uid === process.getuid();
}
