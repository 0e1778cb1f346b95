import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, parse, relative, resolve } from 'node:path';
import { leadsOutside, pathFrom } from '../../support/files';
import { readText } from '../../support/text-file';
import { MIB } from '../../support/sizes';
import { languageOf, syntaxOf } from '../languages';
import { NotASolution, solutionOf, sourcesAmong, type Solution } from '../solution';
import { literalsOf } from '../../judge/source-text';
import { importedWords } from '../code-words';
import { folderEntries, walkFolder, type Entry } from './entry';
import { readEntries } from './read-entries';

/** `lab.py` may lie in Downloads, so only this much is taken of the files that it does not name. */
const UNNAMED = { files: 200, bytes: 8 * MIB, listed: 5000 };

/** Reads a folder, or a file with its neighbours. `mentioned` is what the cases type, which may name some. */
export async function readSolution(path: string, mentioned = ''): Promise<Solution> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new NotASolution(`There is no file or folder "${path}". Check the path.`);
  if (stats.isDirectory()) {
    const files = await readEntries(folderEntries(path, undefined, true), []);
    return { ...solutionOf(files), path: resolve(path) };
  }

  const file = join(realpathSync(dirname(resolve(path))), basename(path));
  const language = languageOf(file);
  const project = language?.findProject?.(file) ?? { root: dirname(file), files: [file] };
  const root = language && project.root === dirname(file) ? folderWithData(file) : project.root;
  const named = pathFrom(root, file);
  const needed = project.files.map((each) => pathFrom(root, each));
  const entries = await filesAround(root, named, needed, mentioned);
  return { ...solutionOf(await readEntries(entries, []), named), path: resolve(path) };
}

/** The file's folder. But if `src/Main.java` opens `data.txt`, which only the current folder has, it is that. */
function folderWithData(file: string): string {
  const here = realpathSync('.');
  const folder = dirname(file);
  const isOnlyHere = ({ text }: { text: string }): boolean =>
    /\w\.\w/.test(text) &&
    !text.includes('\0') &&
    existsSync(join(here, text.replace(/^(\.\.\/)+/, ''))) &&
    (text.startsWith('../') || !existsSync(join(folder, text)));
  const isBelow = !leadsOutside(relative(here, folder));
  return isBelow && literalsOf(readText(file), file, syntaxOf(file)).some(isOnlyHere)
    ? here
    : folder;
}

async function filesAround(
  root: string,
  named: string,
  needed: readonly string[],
  mentioned: string,
): Promise<Entry[]> {
  const language = languageOf(named);
  const left = new Map<string, Entry>();
  const home = named.slice(0, named.lastIndexOf('/') + 1);
  for (const start of new Set([home, ''])) {
    let count = 0;
    for (const entry of walkFolder(root, { followsLinks: true }, start)) {
      // The file's own folder is listed whole, however large.
      if (++count > UNNAMED.listed && /\/./.test(entry.path.slice(start.length))) break;
      if (!entry.problem && !isOthersPackages(entry, named)) left.set(entry.path, entry);
    }
  }

  const taken: Entry[] = [];
  function takeIf(isWanted: (entry: Entry) => boolean): void {
    for (const entry of left.values()) {
      if (!isWanted(entry)) continue;
      left.delete(entry.path);
      taken.push(entry);
    }
  }
  takeIf(
    ({ path }) =>
      needed.includes(path) ||
      (/(^|\/)(node_modules\/|(package|tsconfig)\.json)$/.test(path) &&
        home.startsWith(path.replace(/[^/]+\/?$/, ''))),
  );
  // An array's iterator also visits the entries that are added on the way.
  for (const { path, read } of taken) {
    if (!language || languageOf(path) !== language) continue;
    const [code = ''] = sourcesAmong([[path, await read()]]).values();
    const text = `${code}\n${mentioned}`;
    const isUsed = language.usedBy(text);
    const imported = importedWords(text);
    takeIf(({ path: other }) => {
      const [top = '', ...deeper] = other
        .slice(other.startsWith(home) ? home.length : 0)
        .split('/');
      if (deeper.length > 0)
        return (
          imported.has(top) ||
          (!other.endsWith('/') && text.includes(`${top}/`) && text.includes(basename(other)))
        );
      return languageOf(top) === language
        ? isUsed(parse(top).name)
        : top.includes('.') && text.includes(top);
    });
  }

  const room = { ...UNNAMED };
  takeIf(({ size }) => {
    if (size > room.bytes || room.files === 0) return false;
    room.bytes -= size;
    room.files--;
    return true;
  });
  return taken;
}

/** The packages of a web project beside `lab.py` would put it over the limit. Node looks only upwards. */
function isOthersPackages({ path, listPackage }: Entry, named: string): boolean {
  const isAbove = named.startsWith(path.slice(0, -'node_modules/'.length));
  const mayImport = languageOf(named)?.usesNpm ?? !languageOf(named);
  return listPackage !== undefined && !(isAbove && mayImport);
}
