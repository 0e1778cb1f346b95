import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { lazy } from '../../core/support/lazy';
import { built, goldenrun, start, until } from '../testing/commands';
import { folderWith, read, writeTree } from '../testing/folders';
import { doubler, DOUBLING_SUITE, grade, gradeCommand, zipOf } from '../testing/grading';
import { testWith } from '../testing/needs';

const withPython = testWith('python3');
const BOOK = 'Student,ID,Section,Doubling (5)\nA,1,S,\nB,2,S,\n';

testWith(
  'bwrap',
  'javac',
  'python3',
)("from Canvas's zip to the gradebook", async () => {
  const java = `public class Twice { public static void main(String[] args) {
    System.out.print("Number? ");
    System.out.println("Double: " + 2 * new java.util.Scanner(System.in).nextInt());
  } }`;
  const cwd = folderWith({
    ...DOUBLING_SUITE,
    'book.csv': BOOK,
    'class.zip': zipOf({
      'b_LATE_2_20_Twice-2.java': java,
      'a_1_10_a.py': doubler('n * n'),
      '=cmd()_3_30_essay.pdf': '',
    }),
  });
  const flags = ['--gradebook', 'book.csv', '--column', 'Doubling'];
  const { rows, stdout, stderr } = await grade({ cwd }, 'class.zip', ...flags);
  expect(rows).toMatchObject([
    {
      student: "'=cmd()",
      score: '',
      cause: 'not-graded',
      note: expect.stringContaining('no source'),
    },
    { student: 'a', score: '2.5', max_score: '4.5', late: 'no', cause: 'number' },
    { student: 'b', score: '4.5', max_score: '4.5', late: 'yes', cause: '' },
  ]);
  expect(read(cwd, 'out/gradebook.csv')).toBe(
    BOOK.replace('1,S,', '1,S,2.5').replace('2,S,', '2,S,4.5'),
  );
  expect(stderr).toContain('not in the gradebook: =cmd() (3)');
  expect(stdout).toMatch(/^Found Canvas.*3 students\..*Not graded: =cmd\(\) \(3\)/s);
  expect(read(cwd, 'out/feedback.zip')).toContain('a_1_10_');
  expect(readdirSync(join(cwd, 'out/feedback'))).toEqual(['a_1.txt', 'b_2.txt', 'cmd_3.txt']);
});

describe('one class of odd programs', () => {
  const cwd = folderWith({
    ...DOUBLING_SUITE,
    'suite/goldenrun.json': '{ "presentationCredit": 1 }',
    'suite/wrong.transcript': '---\npoints: 0\n---\nNumber? [3]\nDouble: 7\n',
    'suite/pairs/goldenrun.json': '{ "points": 3, "visibility": "hidden" }',
    'suite/pairs/a.in': '1234\n',
    'suite/pairs/a.out': 'Number? Double: 2468\n',
    'class/copied.py': doubler('2'),
    'class/drafts/main.py': 'print("Hi, PyCharm")',
    'class/drafts/lab.py': doubler('n * n'),
    'class/drafts/fixed/lab.py': doubler(),
    'class/hidden-right/a.py': doubler('3 if n == 1 else 2 * n'),
    'class/hidden-wrong/a.py': doubler('3 if n == 1 else 2 * n if n < 9 else 0'),
    'class/miles.py': doubler('2 * n, "miles"'),
    'class/shouts.py': doubler().replace('Double', 'DOUBLE'),
    'class/slip.py': 'print("Number? "',
    'class/unread.rar': 'Rar!\x1a\x07\x00',
  });
  const graded = lazy(() => grade({ cwd }, 'class', '--no-sandbox', '--ignore-case'));
  const rowOf = async (name) => (await graded()).rows.find(({ student }) => student === name);
  const feedbackOf = (name) => read(cwd, `out/feedback/${name}.txt`);

  withPython('feedback is the same whatever happens in a hidden case', async () => {
    expect(await rowOf('hidden-right')).toMatchObject({ score: '6.5', max_score: '7.5' });
    expect(await rowOf('hidden-wrong')).toMatchObject({ score: '2.5' });
    const text = feedbackOf('hidden-wrong');
    expect(feedbackOf('hidden-right').replace('-right', '-wrong')).toBe(text);
    expect(text).toMatch(/expected +Double: 2\n +got +Double: 3\n/);
    expect(text).not.toMatch(/4321|8642|1234|2468|secret/);
  });

  withPython('of several programs, the one that does best is graded, and named', async () => {
    expect((await rowOf('drafts')).note).toContain('fixed/lab.py was graded');
  });

  withPython('it takes the tolerances of check', async () => {
    expect(await rowOf('shouts')).toMatchObject({ score: '7.5' });
  });

  withPython('only the instructor is told of a copied sample', async () => {
    expect((await graded()).stdout).toContain('Note on copied: Whatever was typed, it printed');
    expect(feedbackOf('copied')).not.toContain('Whatever was typed');
  });

  withPython('a failed build names its tool, and what cannot be read gets no score', async () => {
    expect(await rowOf('unread')).toMatchObject({ score: '', cause: 'not-graded' });
    expect(feedbackOf('unread')).toMatch(/could not be graded.*rar/i);
    expect(feedbackOf('slip')).toMatch(/Python 3\.\d+/);
  });

  withPython('a case that almost nobody passes is named, whatever else is wrong', async () => {
    expect((await graded()).stdout).toContain(
      'Almost nobody passes suite/wrong.transcript (0 of 6).',
    );
  });

  withPython('a decision counts without a second run, and the tools are still named', async () => {
    await graded();
    const review = read(cwd, 'out/review.csv');
    expect(review).toMatch(/^m\w{10},1,[\d.]+,1,Double: 2,Double: 2 miles,yes,$/m);
    writeTree(cwd, { 'out/review.csv': review.replace(/(?<=miles,yes,)$/gm, 'no') });
    const { stdout, rows } = await grade({ cwd }, 'class', '--no-sandbox', '--ignore-case');
    expect(rows.find(({ student }) => student === 'miles').score).toBe('0');
    expect(stdout).toMatch(/^Used Python 3\.[\d.]+\.$.*7 submissions had not changed/ms);
  });
});

withPython('after Ctrl-C it goes on from the finished students that are unchanged', async () => {
  const cwd = folderWith({ ...DOUBLING_SUITE, gate: '' });
  const path = (name) => JSON.stringify(join(cwd, name));
  const logged = (name) => `open(${path('log')}, "a").write("${name}")\n${doubler()}`;
  const waits = `import os\nopen(${path('waiting')}, "w")\nwhile os.path.exists(${path('gate')}): pass\n`;
  writeTree(cwd, {
    'class/a/a.py': logged('a'),
    'class/b/a.py': logged('b'),
    'class/c/a.py': waits + logged('c'),
  });
  const flags = ['--no-sandbox', '--jobs', '1'];

  const { child, ended } = start(built('goldenrun', ...gradeCommand('class', ...flags)), { cwd });
  await until(() => existsSync(join(cwd, 'waiting')));
  child.kill('SIGINT');
  expect((await ended).status).toBe(130);
  rmSync(join(cwd, 'gate'));

  async function runsAfter(changes) {
    writeTree(cwd, { ...changes, log: '' });
    expect((await grade({ cwd }, 'class', ...flags)).rows).toHaveLength(3);
    return [...new Set(read(cwd, 'log'))].join('');
  }
  expect(await runsAfter({ 'class/b/a.py': `${logged('b')}# edited` })).toBe('bc');
  writeTree(cwd, { 'suite/goldenrun.json': '{ "points": 2 }' });
  expect(await runsAfter({})).toBe('');
  expect(await runsAfter({ 'suite/one.transcript': 'Number? [5]\nDouble: 10\n' })).toBe('abc');
});

test.each([
  [['--gradebook', 'book.csv', '--column', 'Halving'], 'Doubling (5)'],
  [['--column', 'Doubling'], 'Give --gradebook too'],
  [['--gradebook', '--fresh'], '--fresh is a flag'],
  [['--add'], 'nothing to --add to'],
  [[], '--no-sandbox'],
])('with %j and no bubblewrap, it stops before grading', async (flags, message) => {
  const cwd = folderWith({ ...DOUBLING_SUITE, 'book.csv': BOOK, 'class/a/a.py': doubler() });
  expect(
    await goldenrun(gradeCommand('class', ...flags), { cwd, env: { PATH: '' } }),
  ).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(existsSync(join(cwd, 'out'))).toBe(false);
});

test("a missing compiler is our fault: exit 2, and no zero in the student's row", async () => {
  const cwd = folderWith({ ...DOUBLING_SUITE, 'class/a/a.c': 'int main() {}' });
  const result = await goldenrun(gradeCommand('class', '--no-sandbox'), { cwd, env: { PATH: '' } });
  expect(result).toMatchObject({ status: 2, stdout: expect.stringContaining('needs gcc') });
  expect(read(cwd, 'out/grades.csv')).toContain('\na,,,4.5,,not-graded,');
});

withPython('a faulty golden gives no score rather than a zero', async () => {
  const cwd = folderWith({
    'suite/a.transcript': 'Sorted: [1, 2]\n',
    'class/a/a.py': 'print("Sorted:", [1, 2])',
  });
  const result = await goldenrun(gradeCommand('class', '--no-sandbox'), { cwd });
  expect(result).toMatchObject({
    status: 2,
    stdout: expect.stringMatching(/a\.transcript: .*\{eol\}/),
  });
  expect(read(cwd, 'out/grades.csv')).toContain('\na,,,1,,not-graded,');
});

testWith('bwrap', 'gcc')(
  'a kept build grades a changed golden, and is not taken for a changed program',
  async () => {
    const source = (factor) =>
      `#include <stdio.h>\nint main() { int n; printf("Number? "); scanf("%d", &n); printf("Double: %d\\n", ${factor} * n); }`;
    const cwd = folderWith({
      ...DOUBLING_SUITE,
      'class/a/a.c': source(2),
      'class/b/a.c': source(3),
    });
    const scores = async (...flags) =>
      (await grade({ cwd }, 'class', ...flags)).rows.map(({ score }) => score);
    expect(await scores()).toEqual(['4.5', '0']);
    expect(readdirSync(join(cwd, 'out/.progress/builds'))).not.toEqual([]);

    writeTree(cwd, { 'suite/one.transcript': 'Number? [5]\nDouble: 15\n' });
    expect(await scores()).toEqual(['3.5', '1']);
    writeTree(cwd, { 'class/a/a.c': source(4) });
    expect(await scores()).toEqual(['0', '1']);
  },
);
