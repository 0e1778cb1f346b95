import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '../../../scripts/testing/folders';
import { zipOf } from '../../../scripts/testing/grading';
import { messageOf } from '../../support/usage-error';
import { takeIn } from './intake';
import { unpack } from '../archives/unpack';

async function classAt(source) {
  const { submissions, ignored, close } = await takeIn(source, { out: 'out' });
  const students = [];
  for (const { students: people, late, entries, notes } of submissions) {
    const files = await unpack(entries, notes).then(
      (found) => Object.fromEntries([...found].map(([name, bytes]) => [name, String(bytes)])),
      messageOf,
    );
    students.push(...people.map(({ name, id }) => ({ name, id, late, files, notes })));
  }
  close();
  return { students, ignored };
}

const zipped = (files) => classAt(join(folderWith({ 'class.zip': zipOf(files) }), 'class.zip'));

const CANVAS = {
  'doe_jane_LATE_123_456_ChessElo-1.java': 'old',
  'doe_jane_LATE_123_789_ChessElo-2.java': 'new',
  'müllerzoë_7_10_main_2_b.py': 'main',
  'müllerzoë_7_11_helper.py': 'helper',
  'zipper_8_12_project.zip': zipOf({ 'p/a.c': 'c', '__MACOSX/p/._a.c': '' }),
  'linker_9_link.html': '',
  '__MACOSX/._zipper_8_12_project.zip': '',
  'stray.pdf': '',
};

test.each([
  ['as downloaded', () => zipped(CANVAS)],
  ['unpacked', () => classAt(folderWith(CANVAS))],
])("Canvas's zip, %s", async (_, open) => {
  expect(await open()).toEqual({
    students: [
      {
        name: 'doe_jane',
        id: '123',
        late: true,
        files: { 'ChessElo.java': 'new' },
        notes: [expect.stringContaining('ChessElo-1.java was left out')],
      },
      {
        name: 'linker',
        id: '9',
        late: false,
        files: {},
        notes: [expect.stringContaining('link entry')],
      },
      {
        name: 'müllerzoë',
        id: '7',
        late: false,
        files: { 'main_2_b.py': 'main', 'helper.py': 'helper' },
        notes: [],
      },
      { name: 'zipper', id: '8', late: false, files: { 'p/a.c': 'c' }, notes: [] },
    ],
    ignored: [expect.stringMatching(/^__MACOSX\/: /), expect.stringMatching(/^stray\.pdf: /)],
  });
});

test('a data file that ends as a resubmission does is there under both names', async () => {
  const [{ files }] = (await zipped({ 'a_1_1_words-1.txt': 'one', 'a_1_2_words-2.txt': 'two' }))
    .students;
  expect(files).toEqual({ 'words-1.txt': 'one', 'words-2.txt': 'two', 'words.txt': 'two' });
});

test('anonymous grading in Canvas', async () => {
  const { students } = await zipped({ 'LATE_anon_aB3x9_5_a.py': 'a' });
  expect(students).toMatchObject([{ name: 'anon_aB3x9', late: true, files: { 'a.py': 'a' } }]);
});

test('a Gradescope export, with a group', async () => {
  const { students } = await zipped({
    'assignment_1_export/submission_metadata.yml': `---
submission_11:
  :submitters:
  - :name: Example B
    :sid: '007'
  - :name: Example C
  :history:
  - :id: 3
submission_12:
  :submitters:
  - :name: Example A
`,
    'assignment_1_export/submission_11/a.py': 'group',
    'assignment_1_export/submission_12/a.py': 'alone',
  });
  expect(students).toMatchObject([
    { name: 'Example A', files: { 'a.py': 'alone' } },
    { name: 'Example B', id: '007', files: { 'a.py': 'group' } },
    { name: 'Example C', files: { 'a.py': 'group' } },
  ]);
});

test('entries that lead outside are left out, and said to be', async () => {
  const { students, ignored } = await zipped({
    '../escape.py': '',
    '/absolute.py': '',
    'a/ok.py': 'ok',
    'b/inner.zip': zipOf({ '..\\..\\up.py': '', 'ok.py': 'ok' }),
  });
  expect(ignored).toEqual(Array(2).fill(expect.stringContaining('leads outside')));
  expect(students).toMatchObject([
    { files: { 'ok.py': 'ok' } },
    { files: { 'ok.py': 'ok' }, notes: [expect.stringContaining('leads outside')] },
  ]);
});

test.each([
  ['a folder', (files) => classAt(folderWith(files))],
  ['a zip', zipped],
])('in %s, an environment is left out and its student is not', async (_, open) => {
  const environment = (folder) =>
    [
      'pyvenv.cfg',
      'bin/activate_this.py',
      'lib/python3.11/site-packages/six.py',
      'Lib/site-packages/x.zip',
    ].map((path) => [folder + path, '']);
  const own = ['ann/a.py', 'ann/lib/helper.py', 'bo/a.py', 'cy/venv/a.py'].map((path) => [
    path,
    '',
  ]);
  const all = [...own, ...['ann/', 'bo/.venv/', 'cy/venv/', 'di/'].flatMap(environment)];
  const { students, ignored } = await open(Object.fromEntries(all));
  const namesOf = ({ files }) => Object.keys(files).filter((name) => !name.endsWith('/'));
  expect(students.map(namesOf)).toEqual([['a.py', 'lib/helper.py'], ['a.py'], ['venv/a.py'], []]);
  expect([ignored, students.flatMap(({ notes }) => notes)]).toEqual([[], []]);
});

test('the results among the students are listed as such', async () => {
  const root = folderWith({ 'ann/a.py': '', 'out/grades.csv': '' });
  const { submissions, ignored } = await takeIn(root, { out: join(root, 'out') });
  expect([submissions.length, ignored]).toEqual([1, ['out/: it is the folder of the results.']]);
});

test('a download with bytes after its end is read', async () => {
  const bytes = Buffer.concat([zipOf({ 'ann/a.py': '', 'bo/a.py': '' }), Buffer.from('\r\n')]);
  const { students } = await classAt(join(folderWith({ 'a.zip': bytes }), 'a.zip'));
  expect(students).toHaveLength(2);
});

test('a link is not followed', async () => {
  const root = folderWith({ 'golden.txt': 'secret', 'class/a/ok.py': 'ok' });
  symlinkSync(join(root, 'golden.txt'), join(root, 'class/a/data.txt'));
  const [{ files, notes }] = (await classAt(join(root, 'class'))).students;
  expect(files).toEqual({ 'ok.py': 'ok' });
  expect(notes).toEqual([expect.stringContaining('it is a link')]);
});

test('a submission past a limit, or a broken zip, costs only itself', async () => {
  const many = Object.fromEntries(Array.from({ length: 1001 }, (_, index) => [`${index}.py`, '']));
  const { students } = await zipped({
    'big/a.zip': zipOf({ 'zeros.txt': Buffer.alloc(51 * 2 ** 20) }),
    'broken/a.zip': 'not a zip',
    'fine/a.py': 'ok',
    'many/a.zip': zipOf(many),
  });
  const overLimit = { files: expect.stringContaining('over the limit of 1000 files or 50 MiB') };
  expect(students).toMatchObject([
    overLimit,
    { files: {}, notes: [expect.stringContaining('a.zip was left out')] },
    { files: { 'a.py': 'ok' } },
    overLimit,
  ]);
});

test('a source that is no zip, or is empty, is refused', async () => {
  const root = folderWith({ 'class.zip': '<html>Please log in</html>' });
  await expect(classAt(join(root, 'class.zip'))).rejects.toThrow('Download it again');
  await expect(classAt(folderWith())).rejects.toThrow('holds no submission');
});

test('a lone student whose folders look like a class is noted', async () => {
  const { students } = await classAt(folderWith({ 'lab/ann/a.py': '', 'lab/bo/a.py': '' }));
  expect(students[0].notes).toEqual([expect.stringContaining('If ann/, bo/ are students')]);
});
