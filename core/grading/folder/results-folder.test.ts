import fs, { existsSync, readdirSync, statSync, chmodSync, symlinkSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, read, writeTree } from '../../../scripts/testing/folders';
import { requestIn, scoresIn } from '../../../scripts/testing/grading-stand-ins';
import { gradeIntoFolder } from '../grade-into-folder';

jest.mock('../grade-solution', () =>
  jest.requireActual('../../../scripts/testing/grading-stand-ins'),
);

const suiteOf = (name, typed, label = 'Length') =>
  Object.fromEntries(typed.map((n) => [`${name}/${n}.transcript`, `N? [${n}]\n${label}: ${n}\n`]));
const bookOf = (...cells) =>
  `Student,ID,SIS Login ID,Lab (5)\n${cells.map((cell, at) => `X,${at + 1},${'abc'[at]},${cell}\n`).join('')}`;
const attempt = (day) => `Lab_a_attempt_2026-02-0${day}-10-00-00_lab.js`;

/** A suite of two cases, and a class of a right and a wrong program. */
function course(files = {}) {
  const root = folderWith({
    ...suiteOf('lab', [1, 2]),
    'class/a.js': 'right',
    'class/b.js': 'wrong',
    'late/c.js': 'right',
    ...files,
  });
  async function grade(sources = 'class', { suite = 'lab', ...flags } = {}) {
    const request = await requestIn(root, suite, sources.split(' '), flags);
    await gradeIntoFolder(request);
    return request.said.join('\n');
  }
  return {
    root,
    grade,
    write: (more) => writeTree(root, more),
    text: (path) => read(root, path),
    scores: (out = 'out') => Object.values(scoresIn(root, out)),
  };
}
const OVERRIDE = { 'out/overrides.csv': 'student,score,comment\nb,1,Agreed\n' };

describe('one assignment', () => {
  test.each([
    ['a reworded model', 'lab', suiteOf('lab', [1, 2], 'Total'), true],
    ['a renamed suite', 'week', suiteOf('week', [1, 2]), true],
    ['half of the cases, and new ones', 'week', suiteOf('week', [2, 3, 4, 5]), true],
    ['the same input for another task', 'week', suiteOf('week', [1, 2], 'Total'), false],
  ])('decisions count or move after %s', async (_, suite, files, isSame) => {
    const { grade, write, scores } = course(OVERRIDE);
    await grade();
    write(files);
    const said = await grade('class', { suite });
    expect([scores()[1] > 0, said.includes('another assignment')]).toEqual([isSame, !isSame]);
  });

  test('the earlier one moves whole, but for what this run reads, and can still be added to', async () => {
    const { root, grade, write, scores } = course({ ...suiteOf('next', [3]), ...OVERRIDE });
    await grade();
    write({ 'out/notes.txt': 'Mine', 'out/in/a.js': 'wrong' });
    await expect(grade('late', { suite: 'next', add: true })).rejects.toThrow('nothing to --add');
    expect(existsSync(join(root, 'out/earlier'))).toBe(false);

    expect(await grade('out/in', { suite: 'next' })).toContain('have moved to out/earlier/1');
    expect(readdirSync(join(root, 'out')).join(' ')).toBe(
      '.progress earlier feedback grades.csv in report.html review.csv',
    );
    await grade('late', { out: 'out/earlier/1', add: true });
    expect(scores('out/earlier/1')).toEqual([2, 1, 2]);
    expect(read(root, 'out/earlier/1/feedback/b.txt')).toContain('3 km');
  });

  test('a spot check with one of its goldens keeps the decisions', async () => {
    const { grade, scores } = course({ ...suiteOf('lab', [3]), ...OVERRIDE });
    await grade();
    await grade('class', { suite: 'lab/3.transcript' });
    await grade();
    expect(scores()).toEqual([3, 1]);
  });

  test('going back to one that has moved leads to its folder', async () => {
    const { grade } = course(suiteOf('next', [3]));
    await grade();
    await grade('class', { suite: 'next' });
    await expect(grade('late', { add: true })).rejects.toThrow(/give --out .*out.earlier.1/);
    expect(await grade()).toMatch(/give --out .*out.earlier.1/);
  });

  test('the grades are kept, with a warning, where no dialogue is as it was', async () => {
    const { grade, write, scores } = course();
    await grade();
    write({ ...suiteOf('lab', [1, 2], 'Total'), 'class/b.js': 'right' });
    expect(await grade()).toContain('Every golden has changed');
    expect(scores('out/earlier/1')).toEqual([2, 0]);
  });

  test('of a folder that holds the suite, only the results move', async () => {
    const { root, grade } = course(suiteOf('next', [3]));
    await grade('class', { out: '.' });
    await grade('class', { out: '.', suite: 'next' });
    expect(readdirSync(join(root, 'earlier/1')).join(' ')).toBe(
      '.progress feedback grades.csv report.html review.csv',
    );
  });
});

describe('what was typed', () => {
  test('a score in grades.csv is named and kept, and what is ours is not', async () => {
    const { root, grade, write, text } = course();
    await grade();
    await grade('late', { add: true });
    expect(existsSync(join(root, 'out/earlier'))).toBe(false);
    const edited = text('out/grades.csv').replace('b,,0,', 'b,,1,');
    write({ 'out/grades.csv': edited });
    expect(await grade('class late')).toMatch(/b from 1 to 0.*earlier\/1.*overrides\.csv/s);
    expect(text('out/earlier/1/grades.csv')).toBe(edited);
  });

  test('a run that leaves students out keeps their scores, and names their feedback', async () => {
    const { grade, scores } = course();
    await grade();
    expect(await grade('late')).toMatch(/drops from grades.csv: a, b\..*out\/feedback\/a\.txt/s);
    expect(scores('out/earlier/1')).toEqual([2, 0]);
  });

  test('a score that becomes no score is kept too', async () => {
    const { grade, scores } = course({ 'next/a/essay.txt': 'Words', 'next/b.js': 'wrong' });
    await grade();
    expect(await grade('next')).toContain('a from 2 to no score');
    expect(scores('out/earlier/1')).toEqual([2, 0]);
  });

  test('an override keeps its share through a new comment, until its score changes', async () => {
    const { grade, write, scores } = course(OVERRIDE);
    await grade();
    write({ 'lab/goldenrun.json': '{ "points": 10 }' });
    expect(await grade()).toContain(
      'gave b 1 of 2. The suite is now out of 20, so that counts as 10.',
    );
    const after = async (row) => {
      write({ 'out/overrides.csv': `student,score,comment\n${row}\n` });
      await grade();
      return scores()[1];
    };
    expect([await after('b,1,Settled'), await after('b,1 of 20'), await after('b,3')]).toEqual([
      10, 1, 3,
    ]);
  });

  test('decisions under another name are not passed over in silence', async () => {
    const unread = ['overrides (1).csv', 'review (conflicted copy).csv', 'Copy of Review.xlsx'];
    const names = [...unread, '~$review.csv', 'preview.png'];
    const { grade } = course(Object.fromEntries(names.map((name) => [`out/${name}`, ''])));
    expect((await grade()).match(/(?<=^out\/).*(?= is not read)/gm).sort()).toEqual(unread.sort());
  });

  test('a file stays private, and a link stays a link', async () => {
    const { root, grade, text } = course();
    await grade();
    chmodSync(join(root, 'out/report.html'), 0o600);
    renameSync(join(root, 'out/grades.csv'), join(root, 'shared.csv'));
    symlinkSync('../shared.csv', join(root, 'out/grades.csv'));
    await grade('late', { add: true });
    expect(statSync(join(root, 'out/report.html')).mode & 0o777).toBe(0o600);
    expect(text('shared.csv')).toContain('\nc,');
  });
});

test('a file that a spreadsheet holds open stops the run before anything is replaced', async () => {
  const { grade, scores } = course();
  await grade();
  const open = fs.openSync;
  const spy = jest.spyOn(fs, 'openSync').mockImplementation((file, flags, mode) => {
    if (flags !== 'r+' || !file.endsWith('report.html')) return open(file, flags, mode);
    throw Object.assign(new Error('Busy'), { code: 'EBUSY' });
  });
  await expect(grade('late', { add: true })).rejects.toThrow('report.html is open in another');
  spy.mockRestore();
  expect(scores()).toEqual([2, 0]);
});

describe('the gradebook under --add', () => {
  const gradebook = 'book.csv';
  const add = { add: true, gradebook };

  test('an old export undoes nothing, and a grade raised in the LMS stays', async () => {
    const { grade, write, text } = course({ [gradebook]: bookOf(0, 0, 0), 'next/b.js': 'right' });
    await grade('class', { gradebook });
    await grade('late', add);
    await grade('next', add);
    expect(text('out/gradebook.csv')).toBe(bookOf(2, 2, 2));
    write({ [gradebook]: bookOf(2, 2.5, 0) });
    expect(await grade('next', add)).toContain('X (2) has 2.5, not 2');
    expect(text('out/gradebook.csv')).toBe(bookOf(2, 2.5, 2));
    expect(await grade('class late next', { gradebook })).toContain('X (2) from 2.5 to 2');
  });

  test('an override reaches every output, also where nothing could be graded', async () => {
    const { grade, text } = course({
      'essays/b/essay.txt': 'Words',
      [gradebook]: bookOf('', '', ''),
      ...OVERRIDE,
    });
    await grade('essays');
    await grade('late', add);
    expect(text('out/gradebook.csv')).toBe(bookOf('', 1, 2));
    expect(text('out/feedback/b.txt')).toMatch(/Score: 1 of 2.*Agreed/s);
  });

  test('a late student and an override reach a gradebook that comes later', async () => {
    const { grade, write, text } = course({ [gradebook]: bookOf(1.5, 0, 0) });
    await grade();
    write(OVERRIDE);
    await grade('late', { add: true });
    await grade('late', add);
    expect(text('out/gradebook.csv')).toBe(bookOf(1.5, 1, 2));
  });
});

describe('several hand-ins', () => {
  test('the newest attempt counts, in any order and under --add', async () => {
    const { grade, scores } = course({
      [`old/${attempt(1)}`]: 'wrong',
      [`new/${attempt(2)}`]: 'right',
    });
    for (const sources of ['old new', 'new old']) {
      await grade(sources);
      expect(scores()).toEqual([2]);
    }
    expect(await grade('old', { add: true })).toContain('a newer hand-in has been graded: a');
    expect(scores()).toEqual([2]);
  });

  test('with no dates the later download wins, unless its hand-in cannot be graded', async () => {
    const { grade, scores, text } = course({ 'next/a/essay.txt': 'Words', 'next/b.js': 'right' });
    await grade('next class');
    expect(scores()).toEqual([2, 0]);
    await grade('class next');
    expect(scores()).toEqual([2, 2]);
    expect(text('out/feedback/a.txt')).toContain('the earlier score stands');
  });
});

test("another build's results are not reused, but its scores count under --add", async () => {
  const { grade, scores } = course();
  await grade();
  expect(await grade()).toContain('2 submissions had not changed');
  expect(await grade('class', { build: 'next' })).not.toContain('had not changed');
  await grade('late', { add: true });
  expect(scores()).toEqual([2, 0, 2]);
});

test('a folder from a later version is refused', async () => {
  const { grade } = course({ 'out/.progress/class.json': '{ "format": 99, "grades": [] }' });
  await expect(grade()).rejects.toThrow('A later version of goldenrun');
});

test("--add refuses a student's own folder for a class", async () => {
  const { grade } = course({ 'class/d/lab.js': 'wrong' });
  await grade();
  await expect(grade('class/d', { add: true })).rejects.toThrow('the folder of one student, d');
});

test('a raised grade outlives a regrade that was not imported', async () => {
  const { grade, write, text } = course({ 'book.csv': bookOf(2, 0, '') });
  await grade('class', { gradebook: 'book.csv' });
  write({ 'book.csv': bookOf(2, 1.5, '') });
  await grade('class', { gradebook: 'book.csv' });
  await grade('late', { gradebook: 'book.csv', add: true });
  expect(text('out/gradebook.csv')).toBe(bookOf(2, 1.5, 2));
});
