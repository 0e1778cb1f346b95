import { readdirSync, readFileSync, statSync, type Dirent } from 'node:fs';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { decodeText, MIB } from '../support/text-file';
import { UsageError } from '../support/usage-error';
import { languageOf } from './languages';

export const MOST_FILES = 1000;
export const MOST_BYTES = 50 * MIB;

/** The fault of what was handed in, as opposed to ours or the machine's. */
export class NotASolution extends UsageError {}

/** A solution's files by their paths within it, with forward slashes. */
export class SolutionFiles extends Map<string, Buffer> {
  /** The file that the user named, if they named one. */
  entry: string | undefined;
  private bytes = 0;

  /** Takes the size first, so that a file past the limit is never read. */
  admit(size: number): void {
    if (this.size >= MOST_FILES || (this.bytes += size) > MOST_BYTES) {
      throw new NotASolution(
        `The solution is over the limit of ${MOST_FILES} files or ${MOST_BYTES / MIB} MiB. Leave out what the program does not need.`,
      );
    }
  }
}

/** What editors, compilers and archivers leave lying about. */
export function isClutter(name: string): boolean {
  return /^(\..*|__MACOSX|__pycache__|node_modules|venv|Thumbs\.db|desktop\.ini)$|\.(class|o|exe|pyc)$/.test(
    name,
  );
}

/** Reads a folder, or a file with the neighbours that it names. */
export function readSolution(path: string): SolutionFiles {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new NotASolution(`There is no file or folder "${path}". Check the path.`);
  const files = new SolutionFiles();
  if (stats.isDirectory()) {
    addFolder(files, path, '');
    return files;
  }
  files.entry = basename(path);
  const folder = dirname(resolve(path));
  addFile(files, folder, files.entry);
  const language = languageOf(files.entry);
  const neighbours = new Set(entriesOf(folder));
  // A Map's iterator also visits the entries that are added on the way.
  for (const [name, bytes] of files) {
    if (!language || languageOf(name) !== language) continue;
    const text = decodeText(bytes);
    const imports = text.match(/^.*\b(import|include|require)\b.*$/gm)?.join('\n') ?? '';
    for (const neighbour of neighbours) {
      const { name: other } = neighbour;
      const isNeeded = neighbour.isDirectory()
        ? imports.split(/[^\w-]+/).includes(other)
        : text.includes(other) ||
          language.companions?.includes(other) ||
          (languageOf(other) === language && language.refersTo(text, parse(other).name));
      if (!isNeeded) continue;
      neighbours.delete(neighbour);
      if (neighbour.isDirectory()) addFolder(files, folder, `${other}/`);
      else addFile(files, folder, other);
    }
  }
  return files;
}

function addFolder(files: SolutionFiles, root: string, prefix: string): void {
  for (const entry of entriesOf(join(root, prefix))) {
    if (entry.isDirectory()) addFolder(files, root, `${prefix}${entry.name}/`);
    else addFile(files, root, prefix + entry.name);
  }
}

function addFile(files: SolutionFiles, root: string, name: string): void {
  const stats = statSync(join(root, name), { throwIfNoEntry: false });
  if (files.has(name) || !stats?.isFile()) return;
  files.admit(stats.size);
  files.set(name, readFileSync(join(root, name)));
}

function entriesOf(folder: string): Dirent[] {
  return readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !isClutter(name));
}
