import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from '@jest/globals';

export type FolderContents = Record<string, string | Uint8Array>;

export const PROJECT = join(__dirname, '..', '..');

const made: string[] = [];
afterAll(() => made.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A temporary folder with these files, removed after the test file. */
export function folderWith(files: FolderContents = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'goldenrun test ')));
  made.push(folder);
  writeTree(folder, files);
  return folder;
}

export function writeTree(folder: string, files: FolderContents): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

export function read(...path: string[]): string {
  return readFileSync(join(...path), 'utf8');
}

export function example(path: string): string {
  return read(PROJECT, 'examples', path);
}
