import { join } from 'node:path';
import { folderWith } from '../../scripts/testing/folders';
import { isVisible } from '../judge/golden';
import { findGoldens, goldensBeside } from './find-goldens';
import { findGoldensForStudents } from './for-students';

const GOLDEN = 'Miles? [1]\n2 km\n';
const HIDING = '{ "visibility": "hidden" }';
const SHOWING = '{ "visibility": "visible" }';
const hidden = (dialogue, keys = '') => `---\nvisibility: hidden\n${keys}\n---\n${dialogue}`;
const load = (files, suite = '.') => findGoldensForStudents([join(folderWith(files), suite)], '');

describe('a name', () => {
  test.each([
    ['secret/a', false],
    ['more/Private_Tests/deep/a', false],
    ['hidden-2', false],
    ['hiddenTest01', false],
    ['03-secret', false],
    ['test_hidden_1', false],
    ['secret-number/a', true],
    ['secretary', true],
    ['hidden-word', true],
  ])('%s is visible: %s', (name, isShown) => {
    const [golden] = load({ [`${name}.transcript`]: GOLDEN });
    expect([isVisible(golden), golden.warnings.length]).toEqual([isShown, isShown ? 0 : 1]);
  });

  test.each([
    [{ 'secret.transcript': `---\nvisibility: visible\n---\n${GOLDEN}` }],
    [{ 'secret/a.transcript': GOLDEN, 'secret/goldenrun.json': SHOWING }],
    [{ 'secret/a.transcript': GOLDEN, 'goldenrun.json': SHOWING, 'secret/goldenrun.json': '{}' }],
  ])('yields to a visibility (%#)', (files) => {
    expect(load(files).map(isVisible)).toEqual([true]);
  });

  test('of the suite itself, or of a folder above it, hides nothing', () => {
    const files = { 'private/secret/a.transcript': GOLDEN };
    expect(load(files, 'private/secret').map(isVisible)).toEqual([true]);
  });

  test('hides a golden from its peers too', () => {
    const root = folderWith({ 'a.transcript': GOLDEN, 'secret.transcript': GOLDEN });
    const [alone] = findGoldens([join(root, 'a.transcript')], '');
    expect(goldensBeside(alone).map(isVisible)).toEqual([true, false]);
  });
});

describe('a visibility that is not read', () => {
  test.each([
    ['goldenrun.json.txt', HIDING],
    ['more/settings.json', HIDING],
    ['more/goldenrun.yaml', 'visibility: after_due_date'],
    ['more/goldenrun.txt', Buffer.from(`\uFEFF${HIDING}`, 'utf16le')],
    ['b.transcript', `visibility: hidden\n${GOLDEN}`],
    ['b.transcript', `---\npoints: 2\n---\nvisibility: hidden\n${GOLDEN}`],
    ['b.transcript', `---\n# visibility: hidden\n---\n${GOLDEN}`],
  ])('is refused in %s (%#)', (name, text) => {
    expect(() => load({ 'more/a.transcript': GOLDEN, [name]: text })).toThrow(`${name} is not`);
  });

  test.each([
    [{ 'goldenrun.json.txt': HIDING, 'goldenrun.json': SHOWING }],
    [{ 'b.transcript': `---\nvisibility: visible\n---\nvisibility: hidden\n` }],
    [{ 'notes/old.json': HIDING, 'README.md': HIDING, 'model.py': HIDING }],
  ])('is no slip where a real one is set, or in a text about it (%#)', (files) => {
    expect(load({ 'a.transcript': GOLDEN, ...files }).every(isVisible)).toBe(true);
  });

  test('other settings that are not read get a warning', () => {
    const [{ warnings }] = load({ 'a.transcript': GOLDEN, 'goldenrun.json.txt': '{}' });
    expect(warnings).toEqual([expect.stringContaining('goldenrun.json.txt is not read')]);
  });
});

describe('the files of a visible case', () => {
  const DATA = { 'data/common.txt': '', 'data/short.txt': '', 'data/long list.txt': '' };
  const namesIn = ({ attached }) => attached.files.map(({ name }) => name.replace('data/', ''));
  const filesOf = (visible, secret, files = ['data']) =>
    load({
      ...DATA,
      'goldenrun.json': JSON.stringify({ files }),
      'a.transcript': visible,
      'b.transcript': secret,
    }).map(namesIn);

  test.each([
    ['types its path', 'File? [data/short.txt]', hidden('File? [data/long list.txt]')],
    ['types a command with it', GOLDEN, hidden('> [load "Long List.txt" now]')],
    ['has it as an argument', GOLDEN, hidden(GOLDEN, 'args: ["data/long list.txt"]')],
    ['types its stem, as the visible one does', 'List? [short]', hidden('List? [long list]')],
    ['lists it', GOLDEN, hidden(GOLDEN, 'files: ["data/long list.txt"]')],
    ['must write it', GOLDEN, hidden(GOLDEN, 'writes: ["data/long list.txt"]')],
  ])('lack one where only a hidden golden %s', (_, visible, secret) => {
    const [shown, own] = filesOf(visible, secret);
    expect(shown).toEqual(['common.txt', 'short.txt']);
    expect(own).toContain('long list.txt');
  });

  test.each([
    ['both type it', 'File? [common.txt]', hidden('File? [common.txt]')],
    ['the visible one prints it', 'File (or common.txt)? []', hidden('File? [common.txt]')],
    ['it lists it', '---\nfiles: ["data/common.txt"]\n---', hidden('File? [common.txt]')],
    ['a typed word only happens to be its stem', GOLDEN, hidden('Word? [common]')],
    ['a longer name is typed', GOLDEN, hidden('File? [uncommon.txt]')],
  ])('keep one where %s', (_, visible, secret) => {
    expect(filesOf(visible, secret)[0]).toContain('common.txt');
  });

  test("keep one that the suite lists, and that a hidden golden's own list repeats", () => {
    const secret = hidden(GOLDEN, 'files: ["data/common.txt", "data/short.txt"]');
    expect(filesOf(GOLDEN, secret, ['data/common.txt'])[0]).toEqual(['common.txt']);
  });

  test("lack the goldens, the settings and a hidden folder's data, where the whole suite is listed", () => {
    const goldens = load({
      'goldenrun.json': '{ "files": { "data": "." } }',
      'a.transcript': GOLDEN,
      'words.in': '',
      'secret/goldenrun.json': '{ "files": ["own"], "inherit": false }',
      'secret/own/big.txt': '',
      'secret/notes.txt': '',
      'secret/b.transcript~': GOLDEN,
      '.git/objects/ab': '',
      'secret/1.in': '1\n',
      'secret/1.ans': '2\n',
    });
    expect(goldens.map(namesIn)).toEqual([['words.in'], ['own/big.txt']]);
    expect(goldens[0].warnings.join('\n')).toMatch(/1\.ans.*\n.*big\.txt/);
  });

  test('keep provided code that a hidden golden lists again', () => {
    const [{ attached }] = load({
      'goldenrun.json': '{ "provide": ["lib"] }',
      'lib/helper.py': '',
      'a.transcript': GOLDEN,
      'b.transcript': hidden(GOLDEN, 'files: ["lib/helper.py"]'),
    });
    expect(attached.provide).toHaveLength(1);
  });

  test('lack the pairs beside a part of the suite that is exported alone, also under provide', () => {
    const files = {
      'goldenrun.json': '{ "provide": { "lib": "." } }',
      'helper.py': '',
      'public/a.transcript': GOLDEN,
      'more/1.in': '1\n',
      'more/1.out': '2\n',
    };
    expect(load(files, 'public')[0].attached.provide).toMatchObject([{ name: 'lib/helper.py' }]);
  });
});
