import { readdirSync } from 'node:fs';
import { goldenrun, PATIENT } from '../testing/commands';
import { folderWith, PROJECT, read } from '../testing/folders';
import { GREETING, GREETING_PY } from '../testing/greeting-faults';
import { testWith } from '../testing/needs';

const HANDOUT = read(PROJECT, 'transcripts/chess-elo/handout-sample.transcript');
const RECORDED = HANDOUT.replace('source: handout', '# Why this case matters.').replace(
  'Welcome to the Chess',
  'Welcome to {any}',
);
const stale = (text) => text.replace('1206-993', '1206-994');
const update = (cwd, ...args) => goldenrun(['update', '.', ...PATIENT, ...args], { cwd });

test('shows the change, and keeps comments and {any}', async () => {
  const cwd = folderWith({ 'a.transcript': stale(RECORDED), 'b.transcript': `${RECORDED}\r\n` });
  const { status, stdout } = await update(cwd);
  expect(status).toBe(0);
  expect(stdout).toMatch(/- The Result .* 1206-994\n +\+ The Result .* 1206-993\n/);
  expect(stdout).toContain('1 updated, 1 unchanged, 0 refused');
  expect(read(cwd, 'a.transcript')).toBe(RECORDED);
  expect(read(cwd, 'b.transcript')).toBe(`${RECORDED}\r\n`);
  expect(readdirSync(cwd)).toHaveLength(2);
});

test.each([
  ["handout's own text", stale(HANDOUT)],
  ['leaves 1 typed line unread', `${RECORDED}[more]\n`],
  ['wants more input', RECORDED.slice(0, RECORDED.indexOf('[1200-W1000]'))],
])('leaves a golden alone, saying: %s', async (reason, golden) => {
  const cwd = folderWith({ 'a.transcript': golden });
  expect(await update(cwd)).toMatchObject({ status: 1, stdout: expect.stringContaining(reason) });
  expect(read(cwd, 'a.transcript')).toBe(golden);
});

testWith('python3', 'linux')('follows a model answer, for transcripts and pairs', async () => {
  const cwd = folderWith({
    'hi.py': `${GREETING_PY}print("Bye")`,
    'a.transcript': GREETING,
    'b.in': 'Bo\n2\n',
    'b.out': '',
  });
  expect((await update(cwd, '--solution', 'hi.py')).status).toBe(0);
  expect(read(cwd, 'a.transcript')).toBe(`---\n---\n${GREETING}Bye\n`);
  expect(read(cwd, 'b.out')).toMatch(/^Name\? Age\? Hello, Bo!.*is 1\.0\nBye\n$/s);
});

testWith('python3')('never writes down a crash', async () => {
  const cwd = folderWith({ 'hi.py': `${GREETING_PY}1 / 0`, 'a.transcript': GREETING });
  expect((await update(cwd, '--solution', 'hi.py')).status).toBe(1);
  expect(read(cwd, 'a.transcript')).toBe(GREETING);
});

testWith('python3', 'linux')('keeps stated answers true, and asks for missing ones', async () => {
  const golden = (answer, line) => `---\nanswers: ["${answer}"]\n---\nMetres? [2000]\n${line}\n`;
  const cwd = folderWith({
    'goldenrun.json': '{ "model": "km.py", "match": "answers" }',
    'km.py': 'print("That is", int(input("Metres? ")) // 1000, "km")',
    'reworded.transcript': golden('2 km', '2 km'),
    'restated.transcript': golden('2 km', 'That is 3 km'),
    'stale.transcript': golden('3 km', 'That is 3 km'),
    'typed.transcript': '[5000]\n',
  });
  const { stdout, stderr } = await update(cwd);
  expect(stdout).toContain('3 updated, 0 unchanged, 1 refused');
  expect(stdout).toContain('does not print the stated answer "3 km"');
  expect(stderr).toContain('typed.transcript states no answers');
  for (const name of ['reworded', 'restated'])
    expect(read(cwd, `${name}.transcript`)).toBe(golden('2 km', 'That is 2 km'));
  expect((await update(cwd)).stdout).toContain('0 updated, 3 unchanged, 1 refused');
  const recorded = await goldenrun(['record', 'new.transcript', ...PATIENT], { cwd, input: '1\n' });
  expect(recorded.stderr).toContain('new.transcript states no answers');
});
