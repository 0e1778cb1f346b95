import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { built, goldenrun, start, until } from '../testing/commands';
import { folderWith, read, writeTree } from '../testing/folders';
import { doubler, DOUBLING_SUITE, grade, gradeCommand } from '../testing/grading';
import { testWith } from '../testing/needs';

const withPython = testWith('python3');
const book = (...cells) =>
  `Student,ID,SIS Login ID,Lab (5)\n${cells.map((cell, row) => `X,${row + 1},${'abc'[row]},${cell}\n`).join('')}`;
const graded = (cwd, ...words) => grade({ cwd }, ...words, '--no-sandbox');
const scoresIn = ({ rows }) => rows.map(({ score }) => score);

withPython('one decision counts for all who made that mistake, and for nobody else', async () => {
  const cwd = folderWith({
    ...DOUBLING_SUITE,
    'suite/goldenrun.json': '{ "presentationCredit": 1 }',
    'class/a.py': `${doubler()}print("Checked", n)`,
    'class/b.py': doubler('2 * n, "miles"'),
    'late/c.py': `${doubler()}print("Checked", n + 1)`,
  });
  const first = await graded(cwd, 'class');
  expect([first.stdout.match(/\d doubtful.*?\./)[0], ...scoresIn(first)]).toEqual([
    '2 doubtful mistakes: 2 undecided.',
    '4.5',
    '4.5',
  ]);
  const review = read(cwd, 'out/review.csv');
  expect(review.match(/(?<=^m\w{10},).*/gm)).toEqual([
    '1,4.5,(no such line),Checked 1,yes,',
    '1,4.5,Double: 2,Double: 2 miles,yes,',
  ]);
  writeTree(cwd, { 'out/review.csv': review.replace('Checked 1,yes,', '$&no') });
  expect(scoresIn(await graded(cwd, 'late', '--add'))).toEqual(['0', '4.5', '0']);
});

withPython('an override reaches every output, also where nothing could be graded', async () => {
  const cwd = folderWith({
    ...DOUBLING_SUITE,
    'class/a/essay.txt': 'Words',
    'late/b.py': doubler(),
    'book.csv': book('', ''),
    'out/overrides.csv': 'student,score,comment\na,3,Agreed in office hours\n',
  });
  await graded(cwd, 'class');
  expect(scoresIn(await graded(cwd, 'late', '--add', '--gradebook', 'book.csv'))).toEqual([
    '3',
    '4.5',
  ]);
  expect(read(cwd, 'out/gradebook.csv')).toBe(book(3, 4.5));
  expect(read(cwd, 'out/feedback/a.txt')).toMatch(/Score: 3 of 4\.5.*office hours/s);
});

withPython(
  '--add leaves a cell that was changed in the LMS, and a replaced one is named',
  async () => {
    const cwd = folderWith({
      ...DOUBLING_SUITE,
      'class/a.py': doubler('0'),
      'class/b.py': doubler('0'),
      'late/c.py': doubler(),
      'book.csv': book(1, 0, ''),
    });
    await graded(cwd, 'class');
    writeTree(cwd, { 'out/overrides.csv': 'student,score\nb,2\n' });
    const added = await graded(cwd, 'late', '--add', '--gradebook', 'book.csv');
    expect(read(cwd, 'out/gradebook.csv')).toBe(book(1, 2, 4.5));
    expect(added.stderr).toMatch(
      /Replaced in the gradebook: X \(2\) from 0 to 2\n.*X \(1\) has 1, not 0/,
    );

    const { stderr } = await graded(cwd, 'class', 'late', '--gradebook', 'book.csv');
    expect(stderr).toContain('Replaced in the gradebook: X (1) from 1 to 0; X (2) from 0 to 2');
  },
);

withPython('a score that was typed into grades.csv is named, and kept beside', async () => {
  const cwd = folderWith({ ...DOUBLING_SUITE, 'class/a.py': doubler('0'), 'late/b.py': doubler() });
  await graded(cwd, 'class');
  const edited = read(cwd, 'out/grades.csv').replace('a,,0,', 'a,,4,');
  writeTree(cwd, { 'out/grades.csv': edited });
  expect((await graded(cwd, 'late', '--add')).stderr).toMatch(/a from 4 to 0.*overrides\.csv/s);
  expect(read(cwd, 'out/grades-earlier.csv')).toBe(edited);
});

withPython('of several downloads the later wins', async () => {
  const cwd = folderWith({
    ...DOUBLING_SUITE,
    ...{ 'class/a.py': doubler(), 'class/b.py': doubler(), 'late/b.py': doubler('0') },
  });
  expect(scoresIn(await graded(cwd, 'class', 'late'))).toEqual(['4.5', '0']);
  expect(scoresIn(await graded(cwd, 'late', 'class'))).toEqual(['4.5', '4.5']);
});

withPython('a second run into one folder waits for the first, and loses nobody', async () => {
  const cwd = folderWith({
    ...DOUBLING_SUITE,
    'class/a.py': doubler(),
    'two/c.py': doubler(),
    gate: '',
  });
  const [gate, waiting] = ['gate', 'waiting'].map((name) => join(cwd, name));
  writeTree(cwd, {
    'one/b.py': `import os\nopen(r"${waiting}", "w")\nwhile os.path.exists(r"${gate}"): pass\n${doubler()}`,
  });
  await graded(cwd, 'class');
  const add = (source) =>
    start(built('goldenrun', ...gradeCommand(source, '--add', '--no-sandbox')), { cwd });
  const first = add('one');
  await until(() => existsSync(waiting));
  const second = add('two');
  await until(() => second.soFar.stderr.includes('Waiting for another run'));
  rmSync(gate);
  expect([(await first.ended).status, (await second.ended).status]).toEqual([0, 0]);
  expect(read(cwd, 'out/grades.csv').match(/^\w(?=,,4\.5)/gm)).toEqual(['a', 'b', 'c']);
});

withPython('a case that almost nobody passes is named, whatever else is wrong', async () => {
  const cwd = folderWith({
    ...DOUBLING_SUITE,
    'suite/wrong.transcript': 'Number? [3]\nDouble: 7\n',
    'class/a.py': doubler(),
    'class/b.py': doubler('2 * n, ""'),
    'class/c.py': doubler('n * n'),
    'class/d.py': doubler(),
  });
  expect((await graded(cwd, 'class')).stdout).toContain(
    'Almost nobody passes suite/wrong.transcript (0 of 4).',
  );
  expect(read(cwd, 'out/report.html').match(/Almost nobody passes/g)).toHaveLength(1);
});

withPython('the tools are named, also when nothing is run again', async () => {
  const cwd = folderWith({ ...DOUBLING_SUITE, 'class/a.py': doubler(), 'class/b.js': '' });
  for (const reused of [false, true]) {
    const { stdout } = await graded(cwd, 'class');
    expect(stdout).toMatch(/^Used Node [\d.]+, Python 3\.[\d.]+\.$/m);
    expect(stdout.includes('2 submissions had not changed')).toBe(reused);
  }
});

withPython('a model that fails a case stops the grading, also once it has passed', async () => {
  const cwd = folderWith({
    ...DOUBLING_SUITE,
    'suite/goldenrun.json': '{ "model": "../key/model.py" }',
    'key/model.py': doubler(),
    'class/a.py': doubler(),
  });
  await graded(cwd, 'class');
  const before = read(cwd, 'out/grades.csv');
  writeTree(cwd, { 'suite/one.transcript': 'Number? [1]\nDouble: 3\n' });
  expect(await goldenrun(gradeCommand('class', '--no-sandbox'), { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('model.py fails suite/one.transcript'),
  });
  expect(read(cwd, 'out/grades.csv')).toBe(before);
});

withPython('the instructor is told who used a generator that a seed does not reach', async () => {
  const cwd = folderWith({
    'suite/a.transcript': '---\nseed: 1\n---\nRolled 7\n',
    'class/a.py': 'import secrets\nprint("Rolled", secrets.randbelow(6))',
    'class/b.py': 'import random\nprint("Rolled", random.randrange(6))',
  });
  const { stdout, rows } = await graded(cwd, 'class');
  expect(stdout).toMatch(/Note on a: It uses .*secrets.* which a seed does not reach/);
  expect(rows.map(({ note }) => note.includes('secrets'))).toEqual([true, false]);
});

withPython("a change in a reference's helper file grades everyone again", async () => {
  const cwd = folderWith({
    'suite/coin.mjs': `import { SIDES } from './sides.mjs';
      export default { random: true, *run(io) { io.println(SIDES[io.random.draw(1)]); } };`,
    'suite/sides.mjs': 'export const SIDES = ["haeds"];',
    'suite/a.transcript': '---\nprogram: coin.mjs\nseed: 1\n---\nheads\n',
    'class/a.py': 'print("heads")',
  });
  await goldenrun(gradeCommand('class', '--no-sandbox'), { cwd });
  writeTree(cwd, { 'suite/sides.mjs': 'export const SIDES = ["heads"];' });
  expect((await graded(cwd, 'class')).stdout).not.toContain('had not changed');
  expect((await graded(cwd, 'class')).stdout).toContain('had not changed');
  writeTree(cwd, { 'suite/sides.mjs': 'export const SIDES = ["heads", "edge"];' });
  expect((await graded(cwd, 'class')).stdout).not.toContain('had not changed');
});
