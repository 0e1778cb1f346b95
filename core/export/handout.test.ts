import { join } from 'node:path';
import { folderWith } from '../../scripts/testing/folders';
import { findGoldensForStudents } from '../suite/for-students';
import { casesForAutograder, casesForStudents } from './handout';

const GOLDEN = 'Miles? [1]\n2 km\n';
const hidden = (dialogue, keys = '') => `---\nvisibility: hidden\n${keys}\n---\n${dialogue}`;

function casesOf(files, suite = '.') {
  const goldens = findGoldensForStudents([join(folderWith(files), suite)], '');
  return goldens.map((golden) => ({ golden, settings: golden.settings }));
}

/** The visible goldens as students get them, and then the hidden ones as the autograder does. */
function load(files, suite?) {
  const cases = casesOf(files, suite);
  const shown = casesForStudents(cases);
  return [...shown, ...casesForAutograder(cases).slice(shown.length)].map(({ golden }) => golden);
}

test.each([
  ['may open it by a fixed name', GOLDEN, ['short.txt', 'words.txt']],
  ['types the name of its own file', 'File? [short.txt]', ['short.txt']],
])('where a visible case %s, no score rests on a guess', (_, visible, onGradescope) => {
  const cases = casesOf({
    'goldenrun.json': '{ "files": ["short.txt", "words.txt"] }',
    'short.txt': '',
    'words.txt': '',
    'a.transcript': visible,
    'b.transcript': hidden('File? [words.txt]'),
  });
  const namesIn = ([{ golden }]) => golden.attached.files.map(({ name }) => name);
  const warn = jest.fn();
  expect(namesIn(cases)).toEqual(['short.txt', 'words.txt']);
  expect(namesIn(casesForAutograder(cases))).toEqual(onGradescope);
  expect(namesIn(casesForStudents(cases, warn))).toEqual(['short.txt']);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('words.txt'));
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
    expect(goldens[0].warnings.join()).toContain('1.ans');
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
