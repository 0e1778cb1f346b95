import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '../../scripts/testing/folders';
import { WorkingFolder } from '../execute/process/working-folder';
import { rankEntries } from './entry-point';
import { readSolution } from './files/read-solution';
import { requireSource } from './solution';
import { workingFolderOf } from './working-copy';

const namesIn = async (files, path = '') =>
  [...(await readSolution(join(folderWith(files), path))).files.keys()].sort();

test('nothing is dropped for its name, but tools and unused packages are', async () => {
  const files = {
    'a.js': 'require("used")',
    '.env': '',
    'data.o': '',
    'venv/b.txt': '',
    'env/pyvenv.cfg': '',
    '.git/HEAD': '',
    'node_modules/used/index.js': 'require("inner")',
    'node_modules/inner/index.js': '',
    'node_modules/jest/index.js': '',
  };
  expect(await namesIn(files)).toEqual([
    '.env',
    'a.js',
    'data.o',
    'node_modules/inner/index.js',
    'node_modules/used/index.js',
    'venv/',
    'venv/b.txt',
  ]);
});

test('by-products go only to stay within the limit', async () => {
  const clutter = Object.fromEntries(Array.from({ length: 1001 }, (_, n) => [`.vs/${n}`, '']));
  expect(await namesIn({ ...clutter, 'a.c': '', '.data': '' })).toEqual(['.data', 'a.c']);
});

test('a file in a crowded folder still gets the neighbours that it names', async () => {
  const crowd = Object.fromEntries(Array.from({ length: 1100 }, (_, n) => [`${n}.jpg`, '']));
  const names = await namesIn(
    { ...crowd, 'x.py': 'import y\nopen("z.txt")', 'y.py': '', 'z.txt': '' },
    'x.py',
  );
  expect(names).toEqual(expect.arrayContaining(['x.py', 'y.py', 'z.txt']));
});

test.each([
  ['A.java.txt', 'rename A.java.txt to A.java'],
  ['A.class', 'ends in .java'],
  ['a.py.rtf', 'plain text'],
])('%s gets advice', async (name, advice) => {
  const solution = await readSolution(join(folderWith({ [name]: '' }), name));
  expect(() => requireSource(solution)).toThrow(advice);
});

test.each([
  ['lab/a.py', ['lab/x.txt'], ['x.txt'], 'lab'],
  ['p/src/A.java', ['p/data/x.txt', 'p/src/notes.md'], ['Data\\x.txt'], 'p'],
  ['p/src/A.java', ['p/level1.txt'], [], 'p'],
  ['p/src/A.java', [], [], 'p/src'],
])('%s beside %j, naming %j, runs in %s', (entry, data, paths, folder) => {
  expect(workingFolderOf(entry, new Map([entry, ...data].map((name) => [name, ''])), paths)).toBe(
    folder,
  );
});

test('the file that prints the golden leads, whatever its name, and a copy comes last', () => {
  const sources = new Map(
    Object.entries({
      '.history/a.py': 'input("First? ")',
      'main.py': 'input()',
      'sum_test.py': 'input("First? ")',
    }),
  );
  expect(rankEntries(sources, { names: [], output: 'First? ' })).toEqual([
    ['sum_test.py'],
    ['main.py'],
    ['.history/a.py'],
  ]);
});

test('a link in place of a written file is never followed', () => {
  const [outside, root] = [
    folderWith({ secret: 'x' }),
    folderWith({ plain: 'y', long: 'too long' }),
  ];
  symlinkSync(join(outside, 'secret'), join(root, 'file'));
  symlinkSync(outside, join(root, 'folder'));
  const folder = new WorkingFolder(root, '.');
  const names = ['file', 'folder/secret', '.', 'none', 'long', 'plain'];
  expect(names.map((name) => String(folder.read(name, 5)))).toEqual([
    'special',
    'special',
    'special',
    'missing',
    'too-large',
    'y',
  ]);
});

test.each([
  ['lab.py', '', false],
  ['lab.py', 'site/', false],
  ['lab.js', 'site/', false],
  ['lab.js', '', true],
])('%s beside "%snode_modules" takes its packages: %s', async (named, project, isTaken) => {
  const used = `${project}node_modules/used/index.js`;
  const files = { [named]: '', [`${project}config.js`]: 'require("used")', [used]: '' };
  expect((await namesIn(files, named)).includes(used)).toBe(isTaken);
});
