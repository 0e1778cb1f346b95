import { join } from 'node:path';
import fc from 'fast-check';
import { folderWith } from '../../../scripts/testing/folders';
import { zipOf } from '../../../scripts/testing/grading';
import { UsageError } from '../../support/usage-error';
import { takeIn } from './intake';

/** How each kind of download names a file of the owner who has this name and number. */
const NAMINGS = {
  folders: (name, _, file) => `${name}/${file}`,
  canvas: (name, id, file, at) => `${name}_${id}_${id}${at}0_${flat(file)}`,
  moodle: (name, id, file) => `${name}_${id}_assignsubmission_file/${file}`,
  blackboard: (name, _, file) => `Lab_${name}_attempt_2026-02-06-09-00-00_${flat(file)}`,
  brightspace: (name, id, file) => `${id}-77 - ${name} - Mar 2, 2026 954 PM/${file}`,
  prairielearn: (name, id, file) => `${name}@example.edu_1_add_1_1_${id}_${flat(file)}`,
};
const flat = (file) => file.replaceAll('/', '-');

const NAMES = ['ann', 'Zoë', '.dot', '._fork', 'venv', 'jenv', 'bin', 'repo.git', 'node_modules'];
const FILES = [
  'main.py',
  'essay.pdf',
  'lab.rar',
  'pyvenv.cfg',
  'HEAD',
  '.git/HEAD',
  '.DS_Store',
  '._main.py',
  '__MACOSX/a',
  'bin/python',
  'env/pyvenv.cfg',
  'node_modules/a/index.js',
];
const STRAYS = [
  'loose.py',
  'late.zip',
  'notes.txt',
  'index.html',
  '.hidden.py',
  '.DS_Store',
  'added/a.py',
  'pyvenv.cfg',
];

const downloads = fc.record({
  naming: fc.constantFrom(...Object.keys(NAMINGS)),
  owners: fc.uniqueArray(
    fc.tuple(fc.constantFrom(...NAMES), fc.subarray(FILES, { minLength: 1, maxLength: 3 })),
    {
      selector: ([name]) => name,
      minLength: 1,
      maxLength: 5,
    },
  ),
  strays: fc.subarray(STRAYS, { maxLength: 2 }),
  isZip: fc.boolean(),
});

test('every entry of a download ends as a student, or is listed with a reason', async () => {
  let accepted = 0;
  const property = fc.asyncProperty(downloads, async ({ naming, owners, strays, isZip }) => {
    // Two plain hand-ins settle which kind of download it is.
    const everyone = [['first', ['a.py']], ['second', ['a.py']], ...owners];
    const parties = [
      ...everyone.map(([name, files], index) => ({
        name,
        paths: files.map((file, at) => NAMINGS[naming](name, 101 + index, file, at)),
      })),
      ...strays.map((path) => ({ name: path.replace(/\.\w+$|\/.*/, ''), paths: [path] })),
    ];
    const tree = Object.fromEntries(
      parties.flatMap(({ paths }) => paths.map((path) => [path, ''])),
    );
    const source = isZip ? join(folderWith({ 'a.zip': zipOf(tree) }), 'a.zip') : folderWith(tree);

    const intake = await takeIn(source, { out: 'out' }).catch((error) => {
      // To stop and ask for --layout loses nobody.
      if (!(error instanceof UsageError && error.message.includes('--layout'))) throw error;
    });
    if (!intake) return;
    intake.close();
    accepted++;
    const students = intake.submissions.map(({ students: [{ name }] }) => name.split('@')[0]);
    const isListed = (path) =>
      intake.ignored.some((line) => path.startsWith(/^(.+?): \w+ .+\.$/.exec(line)[1]));
    const lost = parties.filter(
      ({ name, paths }) => !students.includes(name) && !paths.every(isListed),
    );
    expect(lost).toEqual([]);
    expect(new Set(intake.submissions.map(({ key }) => key)).size).toBe(students.length);
  });
  await fc.assert(property, { seed: 27, numRuns: 200 });
  expect(accepted).toBeGreaterThan(180);
});
