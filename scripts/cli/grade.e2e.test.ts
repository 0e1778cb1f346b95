import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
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
  expect(stdout).toContain('Not graded: =cmd() (3)');
  expect(readdirSync(join(cwd, 'out/feedback'))).toEqual(['a_1.txt', 'b_2.txt', 'cmd_3.txt']);
});

withPython('feedback is the same whatever happens in a hidden case', async () => {
  const cwd = folderWith({
    ...DOUBLING_SUITE,
    'class/a/a.py': doubler('3 if n == 1 else 2 * n'),
    'class/b/a.py': doubler('3 if n == 1 else 4'),
  });
  const { rows } = await grade({ cwd }, 'class', '--no-sandbox');
  expect(rows.map(({ score }) => score)).toEqual(['3.5', '2.5']);
  const [a, b] = ['a', 'b'].map((name) => read(cwd, `out/feedback/${name}.txt`));
  expect(a.replace('for a', 'for b')).toBe(b);
  expect(b).toMatch(/expected +Double: 2\n +got +Double: 3\n/);
  expect(b).not.toMatch(/4321|8642|secret/);
});

withPython('of several programs, the one that does best is graded, and named', async () => {
  const cwd = folderWith({
    ...DOUBLING_SUITE,
    'class/a/main.py': 'print("Hi, PyCharm")',
    'class/a/lab.py': doubler('n * n'),
    'class/a/fixed/lab.py': doubler(),
  });
  expect((await grade({ cwd }, 'class', '--no-sandbox')).rows).toMatchObject([
    { score: '4.5', note: expect.stringContaining('fixed/lab.py was graded') },
  ]);
});

withPython("a folder's goldenrun.json hides and weighs its pairs", async () => {
  const cwd = folderWith({
    'suite/goldenrun.json': '{ "points": 3, "visibility": "hidden" }',
    'suite/a.in': '4321\n',
    'suite/a.out': 'Number? Double: 8642\n',
    'class/a/a.py': doubler('0'),
    'out/gradebook.csv': 'from an earlier run',
  });
  const { rows, stderr } = await grade({ cwd }, 'class', '--no-sandbox');
  expect(rows).toMatchObject([{ score: '0', max_score: '3' }]);
  expect(read(cwd, 'out/feedback/a.txt')).not.toMatch(/4321|8642/);
  expect(stderr).toContain('Not from this run, and left as they are: out/gradebook.csv');
});

withPython('takes the tolerances of check', async () => {
  const cwd = folderWith({ ...DOUBLING_SUITE, 'class/a/a.py': doubler('2 * n, ""') });
  const scoreWith = async (...flags) =>
    (await grade({ cwd }, 'class', '--no-sandbox', ...flags)).rows[0].score;
  expect([await scoreWith(), await scoreWith('--ignore-trailing-space')]).toEqual(['0', '4.5']);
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
  expect(await runsAfter({})).toBe('');
  writeTree(cwd, { 'suite/goldenrun.json': '{ "points": 2 }' });
  expect(await runsAfter({})).toBe('');
  expect(await runsAfter({ 'suite/one.transcript': 'Number? [5]\nDouble: 10\n' })).toBe('abc');
});

test.each([
  [['--gradebook', 'book.csv', '--column', 'Halving'], 'Doubling (5)'],
  [['--column', 'Doubling'], 'Give --gradebook too'],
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

withPython(
  '--add keeps everyone else, and without it the earlier grades are kept beside',
  async () => {
    const cwd = folderWith({
      ...DOUBLING_SUITE,
      'class/a/a.py': doubler(),
      'class/b/a.py': doubler('0'),
      'late/b.py': doubler(),
      'late/c.py': doubler('2 * n, ""'),
    });
    const flags = ['--no-sandbox', '--presentation-credit', '0.5'];
    await grade({ cwd }, 'class', ...flags);
    expect(
      (await grade({ cwd }, 'late', '--add', ...flags)).rows.map(({ score }) => score),
    ).toEqual(['4.5', '4.5', '2.25']);
    const added = read(cwd, 'out/grades.csv');
    expect((await grade({ cwd }, 'late', ...flags)).stderr).toContain('drops from grades.csv: a.');
    expect(read(cwd, 'out/grades-earlier.csv')).toBe(added);
  },
);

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

withPython("Moodle's download gives a zip of feedback for its bulk upload", async () => {
  const cwd = folderWith({
    ...DOUBLING_SUITE,
    'class/Example One_7_assignsubmission_file/a.py': doubler(),
  });
  expect((await grade({ cwd }, 'class', '--no-sandbox')).stdout).toMatch(
    /^Found Moodle.*1 student\./,
  );
  expect(read(cwd, 'out/feedback.zip')).toContain('Example One_7_assignsubmission_file');
});

testWith('bwrap', 'gcc')('a kept build grades a changed golden as --fresh does', async () => {
  const source = (factor) =>
    `#include <stdio.h>\nint main() { int n; printf("Number? "); scanf("%d", &n); printf("Double: %d\\n", ${factor} * n); }`;
  const cwd = folderWith({ ...DOUBLING_SUITE, 'class/a/a.c': source(2), 'class/b/a.c': source(3) });
  const scores = async (...flags) =>
    (await grade({ cwd }, 'class', ...flags)).rows.map(({ score }) => score);
  expect(await scores()).toEqual(['4.5', '0']);
  expect(readdirSync(join(cwd, 'out/.progress/builds'))).not.toEqual([]);

  writeTree(cwd, { 'suite/one.transcript': 'Number? [5]\nDouble: 15\n' });
  expect(await scores()).toEqual(['3.5', '1']);
  writeTree(cwd, { 'class/a/a.c': source(4) });
  expect(await scores()).toEqual(['0', '1']);
  expect(await scores('--fresh')).toEqual(['0', '1']);
});
