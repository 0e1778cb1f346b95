import { MIB } from '../../support/sizes';
import { messageOf } from '../../support/usage-error';
import { someOf } from '../../support/words';
import { looksLikeProgram, NotASolution } from '../solution';
import {
  LINK_PROBLEM,
  OUTSIDE_PROBLEM,
  RESULTS_PROBLEM,
  toolFileFinder,
  type Entry,
} from './entry';
import { packagesUsed } from './packages';

const MOST_FILES = 1000;
export const MOST_BYTES = 50 * MIB;

/** What macOS adds to an archive beside each file. It would pass for source code. */
const RESOURCE_FORK = /(^|\/)(__MACOSX\/|\._[^/]*$)/;

/** What editors and compilers make. It goes only if the solution is otherwise over the limit. */
const BY_PRODUCT =
  /(^|\/)(\.[^/]+|__pycache__|venv|target|build|out|obj|x64|Debug|Release|cmake-build-\w+)\/|\.(class|o|obj|exe|pyc|pdb|ipch|gch)$/;

/** What is left out on purpose. It is a loss only where it has a program's name. */
const REFUSED = [LINK_PROBLEM, OUTSIDE_PROBLEM, RESULTS_PROBLEM];

/**
 * Reads a solution's entries into memory. Adds to `notes` what it has to leave out, and to `unread`
 * those of the notes that are about a file which the program may need.
 */
export async function readEntries(
  entries: readonly Entry[],
  notes: string[],
  unread: string[] = [],
): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  const folders = new Set<string>();

  function leaveOut(path: string, reason: string, isLoss: boolean): void {
    const note = `${path} was left out: ${reason.replace(/\.$/, '')}.`;
    notes.push(note);
    if (isLoss) unread.push(note);
  }

  async function add({ path, problem, read }: Entry): Promise<void> {
    const parents = parentsOf(path);
    if (problem)
      return leaveOut(path, problem, !REFUSED.includes(problem) || looksLikeProgram(path));
    if (path.endsWith('/') && files.has(path)) return;
    if (files.has(path) || folders.has(path) || parents.some((parent) => files.has(parent)))
      return leaveOut(path, 'another file or folder has the same name', false);
    if (path.length > 1000 || path.split('/').some((name) => Buffer.byteLength(name) > 255))
      return leaveOut(path, 'its name is too long', looksLikeProgram(path));
    try {
      files.set(path, path.endsWith('/') ? Buffer.alloc(0) : await read());
      for (const parent of parents) folders.add(parent);
    } catch (error) {
      leaveOut(path, messageOf(error), true);
    }
  }

  for (const entry of fitToLimits(ownEntries(entries), notes)) await add(entry);
  let room = MOST_BYTES;
  for await (const entry of packagesUsed(entries, files)) {
    room -= Math.max(entry.size, 4096);
    if (room < 0) throw overLimit();
    await add(entry);
  }
  return files;
}

/** What the student wrote. A folder that holds a tool's files is kept only by the student's files in it. */
function ownEntries(entries: readonly Entry[]): Entry[] {
  const isToolFile = toolFileFinder(entries);
  const toolFiles = new Set(entries.map(({ path }) => path).filter(isToolFile));
  const toolFolders = new Set([...toolFiles].flatMap(parentsOf).map((folder) => `${folder}/`));
  return entries.filter(
    ({ path }) =>
      !RESOURCE_FORK.test(path) &&
      !/(^|\/)(node_modules|\.git)\//.test(path) &&
      !toolFiles.has(path) &&
      !toolFolders.has(path),
  );
}

/** `a` and `a/b` for `a/b/c.py`. */
function parentsOf(path: string): string[] {
  return Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index));
}

function fitToLimits(entries: Entry[], notes: string[]): Entry[] {
  if (fits(entries)) return entries;
  const kept = entries.filter(({ path }) => !BY_PRODUCT.test(path));
  if (!fits(kept)) throw overLimit();
  const dropped = new Set(entries.flatMap(({ path }) => BY_PRODUCT.exec(path)?.[0] ?? []));
  notes.push(
    `To stay within the limits, these by-products were left out: ${someOf([...dropped], 5)}.`,
  );
  return kept;
}

function fits(entries: readonly Entry[]): boolean {
  const files = entries.filter(({ path }) => !path.endsWith('/'));
  return (
    files.length <= MOST_FILES &&
    entries.length <= 3 * MOST_FILES &&
    files.reduce((sum, { size }) => sum + size, 0) <= MOST_BYTES
  );
}

export function overLimit(): NotASolution {
  return new NotASolution(
    `The solution is over the limit of ${MOST_FILES} files or ${MOST_BYTES / MIB} MiB. Leave out what the program does not need.`,
  );
}
