import { join } from 'node:path';
import { folderWith } from '../../../../scripts/testing/folders';
import { zipOf } from '../../../../scripts/testing/grading';
import { takeIn } from '../intake';
import { labelOf } from '../submission';

/** Takes a zip of these files, or of these paths, each holding its place in the list. */
async function intakeOf(files, layout?) {
  const tree = Array.isArray(files)
    ? Object.fromEntries(files.map((path, at) => [path, `${at}`]))
    : files;
  const source = join(folderWith({ 'class.zip': zipOf(tree) }), 'class.zip');
  const intake = await takeIn(source, { out: 'out', layout });
  const work = {};
  for (const { students, entries } of intake.submissions) {
    const texts = await Promise.all(
      entries.map(async (each) => [each.path, String(await each.read())]),
    );
    for (const student of students) work[labelOf(student)] = Object.fromEntries(texts);
  }
  intake.close();
  return { ...intake, work };
}

const UUID = '3f2b8c1e-7a4d-4e9b-9c55-0d1e2f3a4b5c';

test.each([
  [
    'canvas',
    'groups with a number',
    ['team_2_123_456_a.py', 'section_2_124_457_a.py', 'team_3_LATE_125_458_a.py'],
    {
      'team_2 (123)': { 'a.py': '0' },
      'section_2 (124)': { 'a.py': '1' },
      'team_3 (125)': { 'a.py': '2' },
    },
  ],
  [
    'canvas',
    'files that start with a number',
    ['one_7_4560_01_a.py', 'two_8_4561_20260302_a.py', 'three_9_4562_a.py'],
    {
      'one (7)': { '01_a.py': '0' },
      'two (8)': { '20260302_a.py': '1' },
      'three (9)': { 'a.py': '2' },
    },
  ],
  [
    'canvas',
    'long suffixes and double endings',
    [`one_123_2_a-${UUID}.py`, 'one_123_1_a-7.py', 'one_123_3_p-1.tar.gz'],
    { 'one (123)': { 'a.py': '0', 'p.tar.gz': '2' } },
  ],
  [
    'canvas',
    'parts',
    ['one_123_1_part-1.py', 'one_123_2_part-2.py'],
    { 'one (123)': { 'part-1.py': '0', 'part-2.py': '1' } },
  ],
  [
    'canvas',
    'two uploads of an imported file',
    { 'one_123_1_lib-1.py': 'old', 'one_123_2_lib-2.py': 'new', 'one_123_3_a.py': 'import lib' },
    { 'one (123)': { 'lib.py': 'new', 'a.py': 'import lib' } },
  ],
  [
    'canvas',
    'a folder added by hand',
    ['one_123_1_a.py', 'two/a.py'],
    { 'one (123)': { 'a.py': '0' }, two: { 'a.py': '1' } },
  ],
  [
    'moodle',
    'folders, old and new',
    [
      'Example One_101_assignsubmission_file/p/a.py',
      '. Two_102_assignsubmission_file_/a.py',
      '. Two_102_assignsubmission_onlinetext_/onlinetext.html',
    ],
    { 'Example One (101)': { 'p/a.py': '0' }, '. Two (102)': { 'a.py': '1' } },
  ],
  [
    'moodle',
    'no folders',
    [
      'Participant_101_assignsubmission_file_lab_1_2_a.py',
      'Default group_assignsubmission_file__a.py',
    ],
    { 'Participant (101)': { 'lab_1_2_a.py': '0' }, 'Default group': { '_a.py': '1' } },
  ],
  [
    'moodle',
    'one student with two folders',
    ['Example_101_assignsubmission_file/p/a.py', 'Example_101_assignsubmission_file/q/b.py'],
    { 'Example (101)': { 'p/a.py': '0', 'q/b.py': '1' } },
  ],
  [
    'blackboard',
    'attempts, and underscores in usernames',
    [
      'Lab_1_a_one_attempt_2026-02-06-23-56-44_a.py',
      'Lab_1_a_one_attempt_2026-02-06-09-00-00_b.py',
      'Lab_1_b_one_attempt_2026-02-06-09-00-00_a.py',
    ],
    { a_one: { 'a.py': '0' }, b_one: { 'a.py': '2' } },
  ],
  [
    'blackboard',
    'a receipt',
    {
      'Lab_a_one_attempt_2026-02-06-09-00-00_my20a.py': 'a',
      'Lab_a_one_attempt_2026-02-06-09-00-00_b.py': 'b',
      'Lab_a_one_attempt_2026-02-06-09-00-00.txt': [
        'Name: Example One (a_one)',
        '\tOriginal filename: my a.py',
        '\tFilename: Lab_a_one_attempt_2026-02-06-09-00-00_my20a.py',
        '\tOriginal filename: ../b.py',
        '\tFilename: Lab_a_one_attempt_2026-02-06-09-00-00_b.py',
      ].join('\r\n'),
    },
    { 'Example One (a_one)': { 'my a.py': 'a', 'b.py': 'b' } },
  ],
  [
    'brightspace',
    'times of day',
    ['1205 AM', '954 AM', '1205 PM', '1005 AM'].map(
      (time) => `501-77 - Example One - Mar 2, 2026 ${time}/a.py`,
    ),
    { 'Example One (501)': { 'a.py': '2' } },
  ],
  [
    'brightspace',
    'no folders, and one name twice',
    [
      '501-77 - Example Two-One - 2 April, 2026 0900 - a - b.py',
      '501-77 - Example Two-One - 30 March, 2026 2154 - a.py',
      '502-77 - Example Two-One - Mar 2, 2026 954 PM - a.py',
    ],
    { 'Example Two-One (501)': { 'a - b.py': '0' }, 'Example Two-One (502)': { 'a.py': '2' } },
  ],
  [
    'prairielearn',
    'numbers in a question and a file',
    [
      'HW1/e_1@example.edu_1_unit/lab_1_1_2_5010_2_a.py',
      'HW1/e_1@example.edu_1_unit/lab_1_1_1_998_a.py',
      'HW1/two@example.edu_1_add_1_1_502_a.py',
    ],
    { 'e_1@example.edu': { '2_a.py': '0' }, 'two@example.edu': { 'a.py': '2' } },
  ],
  [
    'prairielearn',
    'two questions, for manual grading',
    ['one@example.edu_000000001_q_1_501_a.py', 'one@example.edu_000000001_q_2_502_a.py'],
    { 'one@example.edu': { 'q_1/a.py': '0', 'q_2/a.py': '1' } },
  ],
])('%s: %s', async (layout, _, files, work) => {
  const intake = await intakeOf(files);
  expect(intake.work).toEqual(work);
  expect(intake).toMatchObject({ layout, ignored: [] });
});

test('what tools leave beside the students is listed, and does not hide a wrapped class', async () => {
  const paths = ['class/.git/HEAD', 'class/venv/pyvenv.cfg', 'class/one/a.py', 'class/two/a.py'];
  expect(await intakeOf([...paths, '.vscode/a.json'])).toMatchObject({
    work: { one: { 'a.py': '2' }, two: { 'a.py': '3' } },
    ignored: [
      '.git/: its name starts with a dot.',
      '.vscode/: its name starts with a dot.',
      'venv/: it belongs to a Python environment.',
    ],
  });
});

test.each([
  [['lab-1-submissions/lab-1-a-lane/a.py'], ['a-lane']],
  [
    ['lab-submissions/lab-ann/a.py', 'lab-submissions/extra/a.py'],
    [undefined, 'ann'],
  ],
])("GitHub Classroom's folder %j gives the logins", async (paths, logins) => {
  const { submissions } = await intakeOf(paths);
  expect(submissions.map(({ students }) => students[0].login)).toEqual(logins);
});

test.each([
  ['one_123_999_a.py', 'one_LATE_123_1000_a.py'],
  ['Lab_one_attempt_2026-02-06-23-00-00_a.py', 'Lab_one_attempt_2026-03-01-09-00-00_a.py'],
  ['501-77 - Example - Mar 9, 2026 954 AM/a.py', '501-77 - Example - Mar 9, 2026 100 PM/a.py'],
  ['one@example.edu_1_add_1_1_999_a.py', 'one@example.edu_2_add_1_1_1000_a.py'],
])('%s is an earlier attempt than %s', async (...paths) => {
  const [first, later] = await Promise.all(paths.map((path) => intakeOf([path])));
  expect(first.submissions[0].attempt).toBeLessThan(later.submissions[0].attempt);
});

test("Gradescope's ids rise too, but Moodle's names and a date in French say nothing", async () => {
  const attemptOf = async (path, layout?) =>
    (await intakeOf([path], layout)).submissions[0].attempt;
  expect(await attemptOf('submission_12/a.py', 'gradescope')).toBe(12);
  expect(await attemptOf('Example_101_assignsubmission_file/a.py')).toBeUndefined();
  expect(await attemptOf('501-77 - Example - 2 mai 2026 0900/a.py')).toBeUndefined();
});

test.each([
  [['lab_1_2_one.py', 'lab_1_2_two.py']],
  [['class/lab_1_2_one.py', 'class/lab_1_2_two.py']],
  [['cs101_1_1001_one.py', 'cs101_1_1002_two.py']],
  [['sums_12_1001_a.py', 'sums_12_1002_a.py']],
  [['one_2026_10_a.py', 'two_2026_10_a.py']],
  [['one_123_456_a.py', 'two.py']],
  [['one_123_456_a.py', 'Example Two_102_assignsubmission_file/a.py']],
  [['team1_1_add_1_1_501_a.py', 'team2_1_add_1_1_502_a.py']],
  [['Lab_one_poging_2026-02-06-09-00-00_a.py', 'Lab_two_poging_2026-02-06-09-00-00_a.py']],
])('%j is refused, and is two students as folders', async (paths) => {
  await expect(intakeOf(paths)).rejects.toThrow('Give --layout');
  expect((await intakeOf(paths, 'folders')).submissions).toHaveLength(2);
});

test('a layout that is asked for lists what it leaves, and must fit something', async () => {
  const paths = ['one_123_456_a.py', 'Example Two_102_assignsubmission_file/a.py'];
  expect((await intakeOf(paths, 'moodle')).ignored).toEqual([expect.stringContaining('Canvas')]);
  await expect(intakeOf(paths, 'blackboard')).rejects.toThrow('--layout blackboard');
  expect((await intakeOf(['team1_1_add_1_1_501_a.py'], 'prairielearn')).work).toEqual({
    team1: { 'a.py': '0' },
  });
});

test('earlier attempts are noted, and times that cannot be ordered are refused', async () => {
  const handIns = (...days) => days.map((day) => `501-77 - Example - ${day} 2026 0900/a.py`);
  const { submissions } = await intakeOf(handIns('2 May', '1 May'));
  expect(submissions[0].notes).toEqual([expect.stringMatching(/2 May.*not: 1 May/)]);
  await expect(intakeOf(handIns('2 mai', '1 mai'))).rejects.toThrow('put in order');
  expect((await intakeOf(handIns('2 mai'))).layout).toBe('brightspace');
});

test.each([
  ['one_123_456_a.py', 'one_LATE_123_999_b.py'],
  ['Example_101_assignsubmission_file/a.py', 'Example_101_assignsubmission_file_b.py'],
  ['Lab_one_attempt_2026-02-06-09-00-00_a.py', 'Lab_one_attempt_2026-03-01-09-00-00_a.py'],
  ['501-77 - Example - Mar 2, 2026 954 PM/a.py', '501-77 - Example - Mar 9, 2026 100 PM/a.py'],
  ['one@example.edu_1_add_1_1_501_a.py', 'one@example.edu_2_add_1_2_900_a.py'],
  ['c.d/a.py', 'c.d.py'],
  ['c.zip', 'c.tar.gz'],
])('%s and a later %s have one key', async (...paths) => {
  const [first, later] = await Promise.all(paths.map((path) => intakeOf([path])));
  expect(later.submissions[0].key).toBe(first.submissions[0].key);
});

test('a folder and a file of one name stay apart', async () => {
  const { submissions } = await intakeOf(['c/a.py', 'c.py']);
  expect(new Set(submissions.map(({ key }) => key)).size).toBe(2);
});

test.each([
  ['one_LATE_123_456_a.py', 'one_LATE_123_456_feedback.txt'],
  ['team_2_123_456_a.py', 'team2_123_456_feedback.txt'],
  ['2_123_456_a.py', 'group2_123_456_feedback.txt'],
  ['anon_aB3x9_456_a.py', 'anon_aB3x9_456_feedback.txt'],
  ['one_123_text.html', undefined],
  ['Example_101_assignsubmission_file/a.py', 'Example_101_assignsubmission_file_feedback.txt'],
  [
    '501-77 - Example - Mar 2, 2026 954 PM - a.py',
    '501-77 - Example - Mar 2, 2026 954 PM/feedback.txt',
  ],
  ['one/a.py', undefined],
])('the feedback on %s goes to %s', async (path, feedbackPath) => {
  expect((await intakeOf([path])).submissions[0].feedbackPath).toBe(feedbackPath);
});

test("Brightspace's student number and PrairieLearn's empty uin are no part of a name", async () => {
  const numbered = await intakeOf(['123-45 - N0123456 - Example One- Mar 2, 2026 954 PM - a.py']);
  expect(numbered.submissions[0].students).toMatchObject([
    { name: 'Example One', code: 'N0123456' },
  ]);
  const manual = await intakeOf(['one@example.edu__add_501_a.py']);
  expect(manual.work).toEqual({ 'one@example.edu': { 'a.py': '0' } });
});

test.each([
  [['one_7_2_report.pdf', 'one_7_1_a.py'], 'one_7_1_feedback.txt'],
  [['one_7_1_project.zip'], 'one_7_1_feedback.zip'],
])('feedback for %j opens under the name that Canvas shows', async (paths, feedbackPath) => {
  expect((await intakeOf(paths)).submissions).toMatchObject([{ feedbackPath }]);
});
