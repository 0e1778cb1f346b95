import { chmodSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import {
  built,
  check,
  goldenrun,
  PATIENT,
  run,
  start,
  until,
} from '../../scripts/testing/commands';
import { folderWith, PROJECT, read, writeTree } from '../../scripts/testing/folders';
import { grade } from '../../scripts/testing/grading';
import { testWith } from '../../scripts/testing/needs';

const withAll = (...needs) => testWith('python3', 'gcc', 'javac', ...needs);

/** The example course, with its model answers as the one submission. */
function course() {
  const cwd = folderWith();
  cpSync(join(PROJECT, 'examples/course/suite'), join(cwd, 'suite'), { recursive: true });
  cpSync(join(PROJECT, 'examples/course/answers'), join(cwd, 'class/a'), { recursive: true });
  return cwd;
}

withAll('bwrap').each([[[]], [['--fresh']], [['--no-sandbox']]])(
  'in the example course, a fault costs only its own cases, with %j',
  async (flags) => {
    const cwd = course();
    cpSync(join(cwd, 'class/a'), join(cwd, 'class/b'), {
      recursive: true,
      filter: (path) => !path.endsWith('total.py'),
    });
    writeTree(cwd, {
      'class/b/Account.java':
        'class Account { void deposit(int n) {} int balance() { return 0; } }',
      'class/b/Bank.java':
        'class Bank { public static void main(String[] a) { System.out.println("Balance: 70"); } }',
      'class/b/square.c': read(cwd, 'class/a/square.c').replace('{', '{ int unused;'),
      'class/b/report.txt': read(cwd, 'suite/words/expected/report.txt'),
      'class/b/words.py': read(cwd, 'class/a/words.py').replace('"report.txt"', '"other.txt"'),
    });
    expect((await grade({ cwd }, 'class', ...flags)).rows.map(({ score }) => score)).toEqual([
      '6',
      '1',
    ]);
    expect(
      read(cwd, 'out/feedback/b.txt')
        .match(
          /total.py is missing|unused variable|should write the file report.txt|Balance: 0|Open report/g,
        )
        .sort(),
    ).toEqual(
      expect.arrayContaining([
        'Balance: 0',
        'Open report',
        'should write the file report.txt',
        'total.py is missing',
        'unused variable',
      ]),
    );
  },
);

withAll(
  'root',
  'linux',
  'unzip',
)('the example course passes in the Gradescope export', async () => {
  const cwd = course();
  await goldenrun(
    ['export', 'gradescope', 'suite', '--out', 'a.zip', '--time-budget', '2300', ...PATIENT],
    { cwd },
  );
  await run(['unzip', 'a.zip', '-d', 'source'], { cwd });
  cpSync(join(cwd, 'class/a'), join(cwd, 'submission'), { recursive: true });
  chmodSync(cwd, 0o755);
  await run(['source/run_autograder'], { cwd });
  expect(JSON.parse(read(cwd, 'results/results.json')).score).toBe(6);
  expect(read(cwd, 'source/run_autograder')).toContain(' 2300 node');
});

withAll()('and in the one file for students, which holds nothing of a hidden case', async () => {
  const cwd = course();
  writeTree(cwd, {
    'suite/words/secret.transcript':
      '---\nvisibility: hidden\nfiles: ["private.txt"]\n---\nclassified',
    'suite/words/private.txt': 'classified',
    'class/a/package.json': '{ "type": "module" }',
  });
  await goldenrun(['export', 'student', 'suite', '--out', 'class/a/check.js', ...PATIENT], { cwd });
  expect(read(cwd, 'class/a/check.js')).not.toMatch(/classified|private\.txt|secret\.transcript/);
  const { stdout } = await run([process.execPath, 'check.js'], { cwd: join(cwd, 'class/a') });
  expect(stdout).toContain('Total: 6 passed, 0 failed');
});

testWith('python3')("a case's kind is the same alone, in a shard and in its suite", async () => {
  const cwd = folderWith({
    's/1.transcript': 'N? [1]\nIt is odd.',
    's/2.transcript': 'N? [2]\nIt is even.',
    'loud.py': 'print("ODD" if int(input("N? ")) % 2 else "EVEN")',
    'constant.py': 'input("N? "); print("It is ODD.")',
  });
  for (const [file, kind] of [
    ['loud.py', 'presentation'],
    ['constant.py', 'answer'],
  ]) {
    for (const suite of [['s'], ['s', '--shard', '1/2'], ['s/1.transcript']]) {
      expect((await check(cwd, ...suite, file)).cases[0].mistakes.at(-1).kind).toBe(kind);
    }
  }
});

test('a constant answer earns no credit beside {any} either', async () => {
  const cwd = folderWith({
    's/1.transcript': 'N? [1]\nId {any}\nThe sum is 5',
    's/2.transcript': 'N? [2]\nThe sum is 7',
    's/3.transcript': 'N? [3]\nThe sum is 9',
    'a.js': `process.stdout.write('N? '); require('fs').readSync(0, Buffer.alloc(9)); console.log('Id x7\\nthe sum is 5');`,
  });
  expect((await check(cwd, 's', 'a.js')).cases[0].mistakes).toMatchObject([
    { cause: 'letter-case', kind: 'presentation' },
    { hint: expect.stringContaining('the same one whatever is typed'), kind: 'answer' },
  ]);
});

testWith('gcc')("a pair's very bytes pass, as they would with cmp", async () => {
  const cwd = folderWith({
    'a.in': Buffer.from('é\r\n', 'latin1'),
    'a.out': Buffer.from('3 é\r\n', 'latin1'),
    'a.c':
      '#include <stdio.h>\n#include <string.h>\nint main() { char s[9]; fgets(s, 9, stdin); printf("%zu %s", strlen(s), s); }',
  });
  expect((await check(cwd, '.', 'a.c')).passed).toBe(1);
});

test('--watch checks again after a save', async () => {
  const cwd = folderWith({ 's/a.transcript': 'Hi', 'a.js': 'console.log("Ho")' });
  const { child, soFar, ended } = start(
    built('goldenrun', 'check', 's', 'a.js', '--watch', '--verbose', ...PATIENT),
    { cwd },
  );
  await until(() => soFar.stdout.includes('0 passed'));
  writeTree(cwd, { 'a.js': 'console.log("Hi")' });
  await until(() => soFar.stdout.includes('1 passed'));
  child.kill('SIGINT');
  expect(await ended).toMatchObject({
    status: 130,
    stdout: expect.stringContaining('  - Hi\n  + Ho\n'),
  });
});

testWith('python3').each([
  ['open("Out.txt", "w").write("1")', 'passed'],
  ['pass', 'failed'],
])('beside a stale Out.txt, %s is %s for out.txt', async (line, status) => {
  const cwd = folderWith({
    'suite/a.transcript': '---\nwrites: {"out.txt": "want"}\n---\n',
    'suite/want': '1',
    'mine/a.py': line,
    'mine/Out.txt': '1',
  });
  expect((await check(cwd, 'suite', 'mine/a.py')).cases[0].status).toBe(status);
});
