import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  chownSync,
  constants,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { deferCleanup } from './cleanup';
import type { User } from './isolation';

export type Files = readonly (readonly [name: string, content: string | Uint8Array])[];

/** A temporary folder that is gone when this process is. */
export class Scratch {
  readonly path: string;
  readonly remove: () => void;

  /** `user` may enter it, but write only in its subfolders. */
  constructor(
    private readonly user?: User,
    parent: string = realpathSync(tmpdir()),
  ) {
    this.path = mkdtempSync(join(parent, 'goldenrun-'));
    this.remove = deferCleanup(() => removeTree(this.path));
    if (user) {
      chownSync(this.path, -1, user.gid);
      chmodSync(this.path, 0o750);
    }
  }

  /** A new subfolder that holds `files`. It is handed over last, so nobody can swap a link into it. */
  folder(files: Files = []): Scratch {
    const folder = new Scratch(undefined, this.path);
    for (const [name, content] of files) {
      mkdirSync(dirname(join(folder.path, name)), { recursive: true });
      writeFileSync(join(folder.path, name), content);
    }
    if (this.user) {
      for (const name of [...readdirSync(folder.path, { recursive: true, encoding: 'utf8' }), '']) {
        chownSync(join(folder.path, name), this.user.uid, this.user.gid);
      }
    }
    return folder;
  }

  /** Whether a subfolder is still an empty folder that only its owner may use. */
  isAsNew(): boolean {
    const mode = lstatSync(this.path, { throwIfNoEntry: false })?.mode;
    return mode === (constants.S_IFDIR | 0o700) && readdirSync(this.path).length === 0;
  }
}

function removeTree(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // A program may have locked its folders, or nested them deeper than a path can name.
    spawnSync('sh', ['-c', 'chmod -R u+rwx "$0"; rm -rf "$0"', path], { stdio: 'ignore' });
  }
}
