import {
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  type Stats,
} from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../../support/attempt';
import { MOST_WRITTEN_BYTES } from '../../judge/limits';

const MOST_ENTRIES = 20_000;

/** What stands where a program should have written a file. */
type Written = Buffer | 'missing' | 'special' | 'too-large';

/** The folder in which a program runs, seen from outside. It remembers how it was at first. */
export class WorkingFolder {
  /** As of the last look. An untouched folder can serve the next case. */
  isUntouched = true;
  private readonly top: Stats;
  private readonly atFirst: { listing: string; bytes: number };

  /** All that the program can write lies under `path`. It runs in `cwd`, from there. */
  constructor(
    private readonly path: string,
    private readonly cwd: string,
  ) {
    this.top = lstatSync(path);
    this.atFirst = this.survey();
  }

  /** Looks at what has been written, and notes whether anything has. */
  isTooFull(): boolean {
    const { listing, bytes } = this.survey();
    this.isUntouched = listing === this.atFirst.listing;
    return bytes - this.atFirst.bytes >= MOST_WRITTEN_BYTES;
  }

  /** No link is followed: it could point at what only we may read. */
  read(name: string, mostBytes: number): Written {
    let path = this.path;
    let fd: number | undefined;
    try {
      for (const part of `${this.cwd}/${name}`.split('/')) {
        path = join(path, spelledIn(path, part));
        const stats = lstatSync(path, { throwIfNoEntry: false });
        if (!stats) return 'missing';
        if (!stats.isDirectory() && !stats.isFile()) return 'special';
      }
      fd = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
      const file = fstatSync(fd);
      // In case a link was swapped in since the look above.
      const isOwn = file.uid === this.top.uid && file.ino === lstatSync(path).ino;
      if (!file.isFile() || !isOwn || !this.isInside(file)) return 'special';
      return file.size > mostBytes ? 'too-large' : readFileSync(fd);
    } catch {
      return 'special';
    } finally {
      if (fd !== undefined) closeSync(fd);
    }
  }

  /** Our helpers and the tools may be mounted below a sandbox's /tmp, but the program did not write them. */
  private isInside({ dev }: Stats): boolean {
    return dev === this.top.dev || !this.path.startsWith('/proc/');
  }

  private survey(): { listing: string; bytes: number } {
    const paths = [this.path];
    let listing = '';
    let bytes = 0;
    for (const path of paths) {
      if (paths.length > MOST_ENTRIES) return { listing, bytes: Infinity };
      const stats = attempt(() => lstatSync(path));
      if (!stats || !this.isInside(stats)) continue;
      listing += `${path}\0${stats.mode}`;
      if (stats.isDirectory()) {
        for (const name of attempt(() => readdirSync(path)) ?? []) paths.push(`${path}/${name}`);
      } else {
        listing += ` ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
        bytes += stats.size;
      }
    }
    return { listing, bytes };
  }
}

/** Windows and macOS ignore letter case, so Out.txt is out.txt everywhere. */
function spelledIn(folder: string, name: string): string {
  const names = readdirSync(folder);
  if (names.includes(name)) return name;
  return names.find((other) => other.toLowerCase() === name.toLowerCase()) ?? name;
}
