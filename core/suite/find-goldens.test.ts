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
