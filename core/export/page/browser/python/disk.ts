// The files that the browser's Python sees. They are all in memory.
import { posix } from 'node:path';
import type { WrittenFile } from '../../../../judge/run';
import { attempt } from '../../../../support/attempt';
import { exactText } from '../../../../support/exact-bytes';
import type { Files } from '../../../../support/files';
import type { FileSystem } from './emscripten';

/** What a case leaves anywhere else is removed. */
const KEPT = ['dev', 'proc', 'lib'];
const EMPTY_FOLDERS = ['/tmp', '/home/pyodide'];
const READ_ONLY = 0o555;

export class Disk {
  constructor(private readonly fs: FileSystem) {}

  add(folder: string, files: Files): void {
    this.fs.mkdirTree(folder);
    for (const [name, content] of files) {
      const path = posix.join(folder, name);
      this.fs.mkdirTree(name.endsWith('/') ? path : posix.dirname(path));
      if (!name.endsWith('/')) this.fs.writeFile(path, content);
    }
  }

  /** Keeps a program from changing anything under `path`. */
  protect(path: string): void {
    if (this.isFolder(path)) for (const name of this.namesIn(path)) this.protect(`${path}/${name}`);
    this.fs.chmod(path, READ_ONLY);
  }

  /** Closes all that a program left open, removes all that it wrote, and opens the three streams anew. */
  reset(): void {
    const { fs } = this;
    fs.ignorePermissions = true;
    for (const stream of fs.streams.filter(Boolean)) fs.close(stream);
    fs.chdir('/');
    for (const name of this.namesIn('/')) if (!KEPT.includes(name)) this.remove(`/${name}`);
    for (const folder of EMPTY_FOLDERS) fs.mkdirTree(folder);
    fs.open('/dev/stdin', 'r');
    fs.open('/dev/stdout', 'w');
    fs.open('/dev/stderr', 'w');
    fs.ignorePermissions = false;
  }

  /** As on Windows and macOS, Out.txt is out.txt. */
  readWritten(folder: string, name: string, mostBytes: number): WrittenFile {
    const path = name.split('/').reduce((above, part) => this.spelledIn(above, part), folder);
    const stats = attempt(() => this.fs.lstat(path));
    if (!stats) return { problem: 'missing' };
    if (stats.size > mostBytes) return { problem: 'too-large' };
    const bytes = this.fs.isFile(stats.mode) && attempt(() => this.fs.readFile(path));
    return bytes ? { text: exactText(bytes) } : { problem: 'special' };
  }

  remove(path: string): void {
    if (!this.isFolder(path)) return this.fs.unlink(path);
    for (const name of this.namesIn(path)) this.remove(`${path}/${name}`);
    this.fs.rmdir(path);
  }

  private spelledIn(folder: string, name: string): string {
    const names = attempt(() => this.namesIn(folder)) ?? [];
    const alike = names.find((other) => other.toLowerCase() === name.toLowerCase());
    return `${folder}/${names.includes(name) ? name : (alike ?? name)}`;
  }

  private namesIn(folder: string): string[] {
    return this.fs.readdir(folder).filter((name) => name !== '.' && name !== '..');
  }

  private isFolder(path: string): boolean {
    return this.fs.isDir(this.fs.lstat(path).mode);
  }
}
