import { join } from 'node:path';
import { folderWith } from '../../scripts/testing/folders';
import { isVisible } from '../judge/golden';
import { findGoldens, goldensBeside } from './find-goldens';
import { findGoldensForStudents } from './for-students';

const GOLDEN = 'Miles? [1]\n2 km\n';
const HIDING = '{ "visibility": "hidden" }';
const SHOWING = '{ "visibility": "visible" }';
const load = (files, suite = '.') => findGoldensForStudents([join(folderWith(files), suite)], '');

describe('a name', () => {
  test.each([
    ['secret/a', false],
    ['more/Private_Tests/deep/a', false],
    ['hidden-2', false],
    ['hiddenTest01', false],
    ['03-secret', false],
    ['test_hidden_1', false],
    ['hidden_edge_cases/a', false],
    ['q1_hidden', false],
    ['3.hidden', false],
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

test.each(['results/', ''])("the results in %j are no case's data", (folder) => {
  const results = ['.progress/class.json', 'grades.csv', 'feedback/ann.txt'];
  const [golden] = load({
    'goldenrun.json': '{ "files": { "data": "." } }',
    'a.transcript': GOLDEN,
    'words.txt': 'ant',
    ...Object.fromEntries(results.map((name) => [folder + name, '31337'])),
  });
  expect(golden.attached.files.map(({ name }) => name)).toEqual(['data/words.txt']);
});
