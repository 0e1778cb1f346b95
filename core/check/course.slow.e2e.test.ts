import { chmodSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { goldenrun, PATIENT, run } from '../../scripts/testing/commands';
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
  expect(read(cwd, 'source/run_autograder')).toContain('budget=2300');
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
