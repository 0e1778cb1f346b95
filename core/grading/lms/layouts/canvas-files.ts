import { posix } from 'node:path';
import type { Entry } from '../../../languages/files/entry';
import { languageOf } from '../../../languages/languages';
import { importedWords } from '../../../languages/code-words';
import { groupBy } from '../../../support/group-by';
import { decodeText } from '../../../support/text';
import { MIB } from '../../../support/sizes';
import { isArchive } from '../../archives/unpack';

/** What Canvas adds to a name that was handed in before, which breaks imports and includes. */
const SUFFIX = /-(?:\d{1,2}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?=(?:\.[a-z]\w*)*$)/i;

/** One student's files, given newest first, under the names that the student meant. */
export async function dropSuffixes(
  files: readonly Entry[],
): Promise<{ entries: Entry[]; notes: string[] }> {
  const entries = new Map<string, Entry>();
  const notes: string[] = [];
  for (const [bare, namesakes] of groupBy(files, ({ path }) => path.replace(SUFFIX, ''))) {
    // A program may ask for a data file or a header by the very name that it came under.
    const mayBeMeant = /\.h\w*$/.test(bare) || !(languageOf(bare) || isArchive(bare));
    const areVersions = mayBeMeant || !(await areParts(bare, namesakes, files));
    for (const file of namesakes) {
      const names = mayBeMeant ? [bare, file.path] : [areVersions ? bare : file.path];
      const free = names.filter((name) => !entries.has(name));
      for (const path of free) entries.set(path, { ...file, path });
      if (free.length === 0)
        notes.push(`${file.path} was left out, as an older upload of ${bare}.`);
    }
  }
  return { entries: [...entries.values()], notes };
}

/** Tells `part-1.py` and `part-2.py` from two uploads of one file. */
async function areParts(
  bare: string,
  namesakes: readonly Entry[],
  files: readonly Entry[],
): Promise<boolean> {
  const areNumbered = namesakes.every(
    ({ path }) => path !== bare && path.length <= bare.length + 3,
  );
  // No Java class has a hyphen in its name, so that one is Canvas's.
  if (namesakes.length < 2 || !areNumbered || /\.java$/i.test(bare)) return false;
  for (const file of files) {
    if (!languageOf(file.path) || file.problem || file.size > MIB) continue;
    // A file that cannot be read is reported when it is unpacked.
    const text = await file.read().then(decodeText, () => '');
    if (importedWords(text).has(posix.parse(bare).name)) return false;
  }
  return true;
}
