import { chmodSync, cpSync, existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { goldenrun, PATIENT, run } from '../../../scripts/testing/commands';
import { example, folderWith, read, writeTree } from '../../../scripts/testing/folders';
import { doubler, DOUBLING_SUITE } from '../../../scripts/testing/grading';
import { testWith } from '../../../scripts/testing/needs';
import { lazy } from '../../support/lazy';

const asRoot = testWith('root', 'linux', 'unzip', 'python3');

async function exportAndUnzip(files, flags) {
  const cwd = folderWith(files);
  const words = ['export', 'gradescope', 'suite', '--out', 'a.zip', ...PATIENT, ...flags];
  expect(await goldenrun(words, { cwd })).toMatchObject({ status: 0 });
  await run(['unzip', 'a.zip', '-d', 'source'], { cwd });
  return join(cwd, 'source');
}

const usualExport = lazy(() => exportAndUnzip(DOUBLING_SUITE, []));

/** Lays an exported suite out as Gradescope does under /autograder. */
async function mockAutograder(files?, ...flags) {
  const root = folderWith();
  const source = await (files ? exportAndUnzip(files, flags) : usualExport());
  cpSync(source, join(root, 'source'), { recursive: true });
  cpSync(join(source, 'run_autograder'), join(root, 'run_autograder'));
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
  'the submission is a user chosen by chance, who can reach no golden and no results',
  async () => {
    const root = await mockAutograder();
    writeTree(root, { 'submission_metadata.json': '{ "previous_submissions": [] }' });
    const source = `import os
input("Number? ")
denied = 0
for path, mode in [("source/suite/suite/one.transcript", "r"), ("results/results.json", "a"), ("submission_metadata.json", "r")]:
    try: open("${root}/" + path, mode)
    except PermissionError: denied += 1
print(f"Double: {denied}{os.getuid()}")`;
    // Containers that share a host must not share a user, and with it a limit of processes.
    const users = new Set();
    for (let turn = 0; turn < 4 && users.size < 2; turn++) {
      const { output } = await resultsFor(root, { 'a.py': source });
      users.add(/Double: 3(5[0-4]\d{3})/.exec(output)[1]);
    }
    expect(users.size).toBe(2);
  },
);

asRoot.each([
  ['does not compile', { 'a.py': 'print(' }, 'SyntaxError'],
  ['holds no program', { 'essay.pdf': '' }, 'no source file'],
])('the results are valid when the submission %s', async (_, submission, output) => {
  expect(await resultsFor(await mockAutograder(), submission)).toMatchObject({
    score: 0,
    output: expect.stringContaining(output),
  });
});

asRoot.each([
  ['the submission is missing', {}],
  ['goldenrun cannot run', { 'submission/a.py': doubler(), 'source/goldenrun.cjs': 'throw 1' }],
])('there are no results, and so no score, when %s', async (_, files) => {
  const root = await mockAutograder();
  writeTree(root, files);
  expect((await run(['./run_autograder'], { cwd: root })).status).not.toBe(0);
  expect(existsSync(join(root, 'results/results.json'))).toBe(false);
});

asRoot('the results say that time has run out', async () => {
  const root = await mockAutograder();
  // In place of `timeout`, this ends the run once it has saved results, and puts the clock forward.
  const script = read(root, 'run_autograder').replace(
    /^timeout \S+ \S+ (.*)/m,
    '$1 &\nuntil [ -e "$$results" ]; do sleep 0.05; done\nkill $$!\nSECONDS=$$budget\nwait $$!',
  );
  writeTree(root, { run_autograder: script });
  expect(await resultsFor(root, { 'a.py': 'import time\ntime.sleep(60)' })).toMatchObject({
    score: 0,
    output: expect.stringContaining('ran out of time after 570 seconds'),
  });
});

asRoot('a submission may be TypeScript', async () => {
  const source = `import promptSync from 'prompt-sync';
namespace Twice { export const of = (n: number) => 2 * n; }
console.log('Double:', Twice.of(Number(promptSync()('Number? '))));`;
  const results = await resultsFor(await mockAutograder(), { 'a.ts': source });
  expect(results).toMatchObject({ score: 4.5, output: '' });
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
