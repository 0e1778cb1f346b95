import { chmodSync, cpSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { goldenrun, PATIENT, run } from '../../../scripts/testing/commands';
import { example, folderWith, read, writeTree } from '../../../scripts/testing/folders';
import { doubler, DOUBLING_SUITE } from '../../../scripts/testing/grading';
import { testWith } from '../../../scripts/testing/needs';

const asRoot = testWith('root', 'linux', 'unzip', 'python3');

/** Exports a suite, and lays it out as Gradescope does under /autograder. */
async function mockAutograder(files = DOUBLING_SUITE) {
  const root = folderWith();
  const words = ['export', 'gradescope', 'suite', '--out', join(root, 'a.zip'), ...PATIENT];
  expect(await goldenrun(words, { cwd: folderWith(files) })).toMatchObject({ status: 0 });
  await run(['unzip', 'a.zip', '-d', 'source'], { cwd: root });
  cpSync(join(root, 'source/run_autograder'), join(root, 'run_autograder'));
  chmodSync(root, 0o755);
  return root;
}

async function resultsFor(root, submission) {
  writeTree(join(root, 'submission'), submission);
  expect((await run(['./run_autograder'], { cwd: root })).status).toBe(0);
  return JSON.parse(read(root, 'results/results.json'));
}

testWith('unzip', 'bash')("the zip's root holds both scripts, executable and valid", async () => {
  const source = join(await mockAutograder(), 'source');
  for (const script of ['setup.sh', 'run_autograder']) {
    expect(statSync(join(source, script)).mode & 0o111).toBe(0o111);
    expect((await run(['bash', '-n', script], { cwd: source })).status).toBe(0);
  }
});

asRoot('scores each case, with its points and visibility', async () => {
  expect(await resultsFor(await mockAutograder(), { 'a.py': doubler('n * n') })).toMatchObject({
    score: 2.5,
    tests: [
      {
        name: 'suite/one',
        score: 0,
        max_score: 1,
        status: 'failed',
        output: expect.stringContaining('(number)'),
      },
      { name: 'suite/secret', status: 'failed', visibility: 'hidden' },
      { name: 'suite/two', score: 2.5, max_score: 2.5, status: 'passed', visibility: 'visible' },
    ],
  });
});

asRoot(
  'the submission is another user, who can neither read goldens nor write results',
  async () => {
    const root = await mockAutograder({ 'suite/a.transcript': 'True\ndenied\ndenied\n' });
    const source = `import os
print(os.getuid() != 0)
for path, mode in [("source/suite/suite/a.transcript", "r"), ("results/results.json", "a")]:
    try: open("${root}/" + path, mode)
    except PermissionError: print("denied")`;
    expect(await resultsFor(root, { 'a.py': source })).toMatchObject({ score: 1 });
  },
);

asRoot.each([
  ['does not compile', { 'a.py': 'print(' }, 'SyntaxError'],
  ['holds no program', { 'essay.pdf': '' }, 'no source file'],
  ['is missing', {}, 'tell your instructor'],
])('the results are valid when the submission %s', async (_, submission, output) => {
  expect(await resultsFor(await mockAutograder(), submission)).toMatchObject({
    score: 0,
    output: expect.stringContaining(output),
  });
});

asRoot('the results are valid when goldenrun itself cannot run', async () => {
  const root = await mockAutograder();
  writeTree(root, { 'source/goldenrun.cjs': 'throw 1' });
  expect(await resultsFor(root, { 'a.py': doubler() })).toMatchObject({ score: 0, tests: [] });
});

asRoot("an instructor's reference goes along", async () => {
  const root = await mockAutograder({
    'suite/reference.mjs': example('number-guess/reference.mjs'),
    'suite/a.transcript': example('number-guess/one-round.transcript'),
  });
  expect(await resultsFor(root, { 'guess.py': example('number-guess/guess.py') })).toMatchObject({
    score: 1,
  });
});
