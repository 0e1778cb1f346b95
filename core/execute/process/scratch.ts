import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  chownSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import type { Files } from '../../support/files';
import { errorCode, messageOf, UsageError } from '../../support/usage-error';
import { deferCleanup } from './cleanup';
import { guardFolder } from './guardian';
import type { Account } from './isolation';

/** Every file is dated long ago, so that even an immediate write changes its date. */
const LONG_AGO = new Date('2020-01-01');

let root: string | undefined;

/** A temporary folder that is gone when this process is. */
export class Scratch {
  readonly path: string;

  /** `user` may enter it, but write only in its subfolders. */
  constructor(
    private readonly user?: Account,
    private readonly fileMode?: number,
    parent: string = findRoot(),
  ) {
    this.path = writeInTmp(() => mkdtempSync(join(parent, 'f')));
    if (user) {
      chownSync(this.path, -1, user.gid);
      chmodSync(this.path, 0o750);
    }
  }

  /** A new subfolder that holds `files`. It is handed over last, so nobody can swap a link into it. */
  folder(files: Files = []): Scratch {
    const folder = new Scratch(undefined, undefined, this.path);
    for (const [name, content] of files) {
      const path = join(folder.path, name);
      // With the dash, `data/` is its own folder, as it is for `data/a.txt`.
      if (name.includes('/'))
        mkdirSync(join(folder.path, posix.dirname(`${name}-`)), { recursive: true });
      if (name.endsWith('/')) continue;
      writeInTmp(() => writeFileSync(path, content, { mode: this.fileMode }));
      utimesSync(path, LONG_AGO, LONG_AGO);
    }
    if (this.user) {
      for (const name of [...readdirSync(folder.path, { recursive: true, encoding: 'utf8' }), '']) {
        chownSync(join(folder.path, name), this.user.uid, this.user.gid);
      }
    }
    return folder;
  }

  remove(): void {
    removeTree(this.path);
  }
}

/** Names the fix if the temporary folder is missing or full. */
function writeInTmp<T>(write: () => T): T {
  try {
    return write();
  } catch (error) {
    if (root && !/ENOSPC|EDQUOT/.test(errorCode(error) ?? '')) throw error;
    throw new UsageError(
      `Cannot write in ${tmpdir()} (${messageOf(error)}). Set TMPDIR to a folder with room.`,
    );
  }
}

function findRoot(): string {
  root ??= writeInTmp(makeRoot);
  return root;
}

function makeRoot(): string {
  const path = mkdtempSync(join(realpathSync(tmpdir()), 'goldenrun-'));
  chmodSync(path, 0o711);
  deferCleanup(() => removeTree(path));
  guardFolder(path);
  return path;
}

function removeTree(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // A program may have locked its folders, or nested them deeper than a path can name.
    spawnSync('sh', ['-c', 'chmod -R u+rwx "$0"; rm -rf "$0"', path], { stdio: 'ignore' });
  }
}
