import { posix } from 'node:path';
import type { Attachment } from '../judge/expected';
import { languageOf } from './languages';
import { PLATFORM } from '../support/platform';

export type Tree = Map<string, string | Uint8Array>;

/**
 * The folder in which the student ran the program: the entry's own in most editors, the project's in
 * others. It is the one from which most of the `paths` in the program lead somewhere.
 */
export function workingFolderOf(entry: string, files: Tree, paths: readonly string[]): string {
  const folders = foldersAbove(entry);
  const known = new Set(
    [...files.keys()].flatMap((name) => foldersAbove(name).concat(name)).map(caseless),
  );
  const isData = (name: string): boolean => !languageOf(name) && !/(^|\/)\.[^/]*$|\/$/.test(name);
  const evidence = (folder: string): number =>
    paths.filter(
      (path) => /\w/.test(path) && known.has(caseless(posix.join(folder, slashed(path)))),
    ).length +
    // A name may be computed, so data that lies there counts for a little.
    0.5 * Number([...files.keys()].some((name) => posix.dirname(name) === folder && isData(name)));
  return folders.reduce((best, folder) => (evidence(folder) > evidence(best) ? folder : best));
}

/** Windows and macOS ignore letter case, and Windows takes backslashes. Such a path gets a copy of its file. */
export function addAliases(files: Tree, folder: string, paths: readonly string[]): void {
  if (PLATFORM === 'win32') return;
  const byCaseless = new Map([...files].map(([name, content]) => [caseless(name), content]));
  for (const path of paths) {
    const name = posix.join(folder, path);
    const content = byCaseless.get(caseless(posix.join(folder, slashed(path))));
    const isFile = /\.\w+$/.test(path) && !name.startsWith('..') && !path.startsWith('/');
    if (content?.length && isFile && !files.has(name)) files.set(name, content);
  }
}

/** Where the instructor's files go: where the student keeps copies of them, or else beside the program. */
export function folderForProvided(
  provided: readonly Attachment[],
  studentFile: string,
  names: readonly string[],
): string {
  const folders = foldersAbove(studentFile);
  const holdsCopy = (folder: string): boolean =>
    provided.some(({ name }) => names.includes(posix.join(folder, name)));
  return folders.find(holdsCopy) ?? (folders[0] as string);
}

/** The nearest first, down to ".". */
function foldersAbove(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === '.' ? [folder] : [folder, ...foldersAbove(folder)];
}

function slashed(path: string): string {
  return path.replaceAll('\\', '/');
}

function caseless(path: string): string {
  return path.normalize().toLowerCase().replace(/\/$/, '');
}
