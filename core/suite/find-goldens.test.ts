import { join } from 'node:path';
import { BUNDLED_SUITES } from '../../scripts/paths';
import { folderWith } from '../../scripts/testing/folders';
import { MAX_GOLDEN_BYTES } from './golden';
import { findGoldens } from './find-goldens';

const suiteOf = (files) => findGoldens([folderWith(files)], BUNDLED_SUITES);

test('finds transcripts and pairs in subfolders, in natural order', () => {
  const root = folderWith({
    'lab/case-10.transcript': 'x',
    'lab/case-2.in': '1\r\n',
    'lab/case-2.ans': '\uFEFF2\r\n',
    'lab/more/z.transcript': 'x',
    'lab/notes.txt': '',
  });
  const goldens = findGoldens([join(root, 'lab')], BUNDLED_SUITES);
  expect(goldens.map(({ name }) => name)).toEqual(['lab/case-2', 'lab/case-10', 'lab/more/z']);
  expect(goldens[0]).toMatchObject({ inputs: [{ text: '1\n' }], output: '2\n' });
});

test('an extension may be in capitals', () => {
  const goldens = suiteOf({ 'A.IN': 'a\n', 'A.OUT': 'b\n', 'B.Transcript': 'c' });
  expect(goldens.map(({ output }) => output)).toEqual(['b\n', 'c\n']);
});

test('reads UTF-16, as PowerShell saves it', () => {
  const [golden] = suiteOf({ 'a.transcript': Buffer.from('\uFEFFé? [ü]\r\n', 'utf16le') });
  expect(golden).toMatchObject({ output: 'é? ', inputs: [{ text: 'ü\n' }] });
});

test('a golden takes the nearest goldenrun.json', () => {
  const goldens = suiteOf({
    'goldenrun.json': '\uFEFF{ "ignoreCase": true }',
    'a/x.transcript': 'x',
    'b/x.transcript': 'x',
    'b/goldenrun.json': '{ "timeout": 3 }',
  });
  expect(goldens.map(({ settings }) => settings)).toEqual([{ ignoreCase: true }, { timeout: 3 }]);
});

const settings = (json) => ({ 'a.transcript': 'x', 'goldenrun.json': json });

test.each([
  ['holds no transcript', { 'notes.txt': '' }],
  ['a.in has no expected output', { 'a.in': '' }],
  ['a.transcript:2: this is not UTF-8', { 'a.transcript': Buffer.from('a\né', 'latin1') }],
  ['is over the limit of 4 MiB', { 'a.transcript': Buffer.alloc(MAX_GOLDEN_BYTES + 1, 'x') }],
  ['is not valid JSON', settings('{')],
  ['Did you mean "ignoreCase"?', settings('{ "ignore-case": true }')],
  ['timeout must be a number of seconds', settings('{ "timeout": "5" }')],
])('refuses with: %s', (message, files) => {
  expect(() => suiteOf(files)).toThrow(message);
});

test('suggests a bundled suite', () => {
  expect(() => findGoldens(['chesselo'], BUNDLED_SUITES)).toThrow('Did you mean "chess-elo"?');
});

test('an inner goldenrun.json reveals no hidden case, and warns of the keys that it drops', () => {
  const goldens = suiteOf({
    'goldenrun.json': '{ "visibility": "hidden", "points": 3 }',
    'a/goldenrun.json': '{ "timeout": 3 }',
    'b/goldenrun.json': '{ "timeout": 3, "inherit": true }',
    'c/goldenrun.json': '{ "visibility": "visible", "inherit": false }',
    ...Object.fromEntries([...'abc'].map((folder) => [`${folder}/x.transcript`, 'x'])),
  });
  expect(
    goldens.map(({ settings: { visibility, points }, warnings }) => [
      visibility,
      points,
      ...warnings,
    ]),
  ).toEqual([
    ['hidden', undefined, expect.stringContaining('do not apply there: points.')],
    ['hidden', 3],
    ['visible', undefined],
  ]);
});

test('attached files keep their names or take new ones, and are no cases', () => {
  const goldens = suiteOf({
    'goldenrun.json': '{ "files": ["data/words.in"] }',
    'a.transcript': '---\nwrites: {"out/r.txt": "data/r.out"}\n---',
    'data/words.in': 'w',
    'data/r.out': 'r',
  });
  const named = (files) => files.map(({ name, bytes }) => `${name} ${bytes}`);
  expect(goldens.map(({ attached }) => named([...attached.files, ...attached.writes]))).toEqual([
    ['words.in w', 'out/r.txt r'],
  ]);
});

test.each([
  ['a.transcript:3: there is no file "x"', { 'a.transcript': '---\n\nfiles: ["x"]\n---' }],
  [
    'a.transcript:2: "../x" would land outside',
    { 'a.transcript': '---\nwrites: {"../x": "a.transcript"}\n---' },
  ],
  ['goldenrun.json:3: there is no file "x.h"', settings('{\n"provide": [\n"x.h"]}')],
  ['goldenrun.json:1: "/a.py" is outside the hand-in', settings('{ "file": "/a.py" }')],
  ['compilerFlags must be an object of arrays', settings('{ "compilerFlags": ["-Wall"] }')],
  [
    'goldenrun.json:2: forbid knows no language "cpp". Use one of: c, java, javascript, python.',
    settings('{\n"forbid": { "cpp": ["sort"] } }'),
  ],
  [
    'a.transcript:2: forbid knows no language "Java"',
    { 'a.transcript': '---\nforbid: {"Java": ["List"]}\n---' },
  ],
  ['an array of bare names', settings('{ "forbid": { "python": ["sum()"] } }')],
  ['forbid cannot be checked', settings('{ "forbid": { "c": ["gets"] }, "run": ["./a"] }')],
])('blames the suite with: %s', (message, files) => {
  expect(() => suiteOf(files)).toThrow(message);
});
