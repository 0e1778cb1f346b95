import { chmodSync, cpSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { goldenrun, PATIENT, run } from '../../../scripts/testing/commands';
import { example, folderWith, read, writeTree } from '../../../scripts/testing/folders';
import { doubler, DOUBLING_SUITE } from '../../../scripts/testing/grading';
import { testWith } from '../../../scripts/testing/needs';

const asRoot = testWith('root', 'linux', 'unzip', 'python3');

/** Exports a suite, and lays it out as Gradescope does under /autograder. */
async function mockAutograder(files = DOUBLING_SUITE, ...flags) {
  const root = folderWith();
  const words = ['export', 'gradescope', 'suite', '--out', join(root, 'a.zip'), ...PATIENT];
  expect(await goldenrun([...words, ...flags], { cwd: folderWith(files) })).toMatchObject({
    status: 0,
  });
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

asRoot("earlier submissions' results cannot be read", async () => {
  const root = await mockAutograder({ 'suite/a.transcript': 'denied\n' });
  writeTree(root, { 'submission_metadata.json': '{ "previous_submissions": [] }' });
  const source = `try: open("${root}/submission_metadata.json")
except PermissionError: print("denied")`;
  expect(await resultsFor(root, { 'a.py': source })).toMatchObject({ score: 1 });
});

asRoot('no program can save a hidden input for another to show', async () => {
  const hidden = (file) => `---\nfile: ${file}\nvisibility: hidden\n---\nItem? [classified]\n`;
  const root = await mockAutograder({
    'suite/1.transcript': '---\nfile: save.py\n---\nItem? [milk]\n',
    'suite/2.transcript': hidden('save.py'),
    'suite/3.transcript': '---\nfile: show.py\n---\nEmpty.\n',
    'suite/4.transcript': hidden('quote.c'),
  });
  writeTree(root, { list: '' });
  chmodSync(join(root, 'list'), 0o666);
  const { output, tests } = await resultsFor(root, {
    'save.py': `open("${root}/list", "a").write(input("Item? "))`,
    'show.py': `print(open("${root}/list").read())`,
    'quote.c': `#include "${root}/list"\nint main() {}`,
  });
  const shown = JSON.stringify([output, tests.filter((each) => each.visibility === 'visible')]);
  expect(read(root, 'list')).toContain('classified');
  expect(shown).toContain('milk');
  expect(shown).not.toContain('classified');
});

asRoot('containers that share a host do not share a user, and so no process limit', async () => {
  const root = await mockAutograder({ 'suite/a.transcript': '0\n' });
  const users = new Set();
  for (let turn = 0; turn < 4 && users.size < 2; turn++) {
    const { output } = await resultsFor(root, { 'a.py': 'import os\nprint(os.getuid())' });
    users.add(/got +(5[0-4]\d{3})/.exec(output)[1]);
  }
  expect(users.size).toBe(2);
});

/** Runs setup.sh with stand-ins for the package manager and /etc/passwd, and all else read-only. */
async function setUp(command, ...flags) {
  const settings = { 'suite/goldenrun.json': JSON.stringify({ run: command }) };
  const root = await mockAutograder({ ...DOUBLING_SUITE, ...settings }, ...flags);
  writeTree(root, {
    passwd: '',
    'bin/apt-get': '#!/bin/sh\necho "apt-get $*"',
    'bin/dpkg': '#!/bin/sh\necho /jdk/bin/javac',
    'bin/update-alternatives': '#!/bin/sh',
  });
  for (const name of readdirSync(join(root, 'bin'))) chmodSync(join(root, 'bin', name), 0o755);
  const mounts = ['--ro-bind', '/', '/', '--dev', '/dev', '--bind', 'passwd', '/etc/passwd'];
  const env = { PATH: `${root}/bin:${process.env.PATH}` };
  const words = ['bwrap', '--unshare-all', ...mounts, 'source/setup.sh'];
  return { ...(await run(words, { cwd: root, env })), users: read(root, 'passwd') };
}

testWith('bwrap', 'unzip')('setup.sh installs what --apt names, and names the users', async () => {
  expect(await setUp(['sh', 'main.sh'], '--apt', 'golang-go, mono-mcs')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/apt-get install .* golang-go mono-mcs$/m),
    users: expect.stringMatching(/^student50000:x:50000:.*^student54999:x:54999:/ms),
  });
});

testWith('bwrap', 'unzip')('setup.sh fails if a tool of the suite is still missing', async () => {
  expect(await setUp(['no-such-tool', 'main.x'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/needs no-such-tool.*--apt/),
  });
});
