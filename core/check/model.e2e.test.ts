import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { check, goldenrun, PATIENT } from '../../scripts/testing/commands';
import { folderWith, read, type FolderContents } from '../../scripts/testing/folders';
import { GREETING, GREETING_PY } from '../../scripts/testing/greeting-faults';
import { testWith } from '../../scripts/testing/needs';

const test = testWith('python3', 'linux');
const labWith = (files: FolderContents, model = GREETING_PY): string =>
  folderWith({ 'hi.py': model, 'lab/goldenrun.json': '{ "model": "../hi.py" }', ...files });

test('record and a bare check use the model', async () => {
  const cwd = labWith({});
  const words = ['record', 'lab/a.transcript', '--points', '2.5', '--hidden', ...PATIENT];
  await goldenrun(words, { cwd, input: 'Ada\n35\n' });
  expect(read(cwd, 'lab/a.transcript')).toBe(
    `---\nsource: recorded\npoints: 2.5\nvisibility: hidden\n---\n${GREETING}`,
  );
  expect(await check(cwd, 'lab')).toMatchObject({ passed: 1, failed: 0 });
});

test('record refuses a dialogue whose input ran out', async () => {
  const cwd = labWith({}, 'try: input()\nexcept EOFError: exit(1)');
  const record = ['record', 'lab/a.transcript', ...PATIENT];
  expect((await goldenrun(record, { cwd, input: '' })).stderr).toContain('The input ran out');
  expect(existsSync(join(cwd, 'lab/a.transcript'))).toBe(false);
  expect((await goldenrun([...record, '--end', 'eof'], { cwd, input: '' })).status).toBe(0);
});

test('typed lines alone wait for update, which fills them in', async () => {
  const cwd = labWith({ 'lab/a.transcript': '[Ada]\n[35]\n', 'lab/b.in': 'Bo\n2\n' });
  expect(await goldenrun(['check', 'lab', 'hi.py'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/a\.transcript, .*b\.in have no expected .*goldenrun update/),
  });
  expect((await goldenrun(['update', 'lab', ...PATIENT], { cwd })).status).toBe(0);
  expect(read(cwd, 'lab/a.transcript')).toBe(`---\nsource: recorded\n---\n${GREETING}`);
  expect(read(cwd, 'lab/b.out')).toContain('Hello, Bo!');
});

test('a model that prints nothing fills a case too', async () => {
  const cwd = labWith({ 'lab/a.transcript': '[x]\n', 'lab/b.in': 'x\n' }, 'input()');
  await goldenrun(['update', 'lab', ...PATIENT], { cwd });
  expect((await check(cwd, 'lab')).passed).toBe(2);
});

test('update says when what it filled in will not repeat', async () => {
  const cwd = labWith(
    { 'lab/a.transcript': '[x]\n' },
    'import os; print(input(), os.urandom(9).hex())',
  );
  expect((await goldenrun(['update', 'lab', ...PATIENT], { cwd })).stderr).toContain('--seed');
});

test('a model that is slow to prompt gets a true golden, and is told that it reads the date', async () => {
  const model = 'import time\ntime.sleep(1.2)\nprint(input("Born? ") < time.strftime("%Y"))';
  const cwd = labWith({ 'lab/a.transcript': '[1]\n' }, model);
  const { stderr } = await goldenrun(['update', 'lab', ...PATIENT], { cwd });
  expect(read(cwd, 'lab/a.transcript')).toContain('Born? [1]\nTrue\n');
  expect(stderr).toContain("hi.py:3: the model reads today's date");
});

test.each([
  ['list', [], true],
  ['list', ['--', 'python3', 'hi.py'], true],
  ['sorted', [], false],
])('the order of %s({...}) is doubted or not, with %j', async (order, target, isDoubted) => {
  const model = `print(${order}({word for word in input().split()}))`;
  const cwd = labWith({ 'lab/a.transcript': '[pear fig plum]\n' }, model);
  const { stderr } = await goldenrun(['update', 'lab', ...PATIENT, ...target], { cwd });
  expect(stderr.includes('depends on the order of a set')).toBe(isDoubted);
});

test('with no model, typed lines alone may mean that nothing is printed', async () => {
  const cwd = folderWith({
    'find.py': 'if input() == "a": print("apple")',
    'lab/a.transcript': '[a]\napple\n',
    'lab/z.transcript': '[z]\n',
  });
  expect((await check(cwd, 'lab', 'find.py')).passed).toBe(2);
});

test('an .ans file wins over a leftover .out', async () => {
  const cwd = labWith(
    { 'lab/1.in': '1\n', 'lab/1.ans': '2\n', 'lab/1.out': '1\n' },
    'print(input())',
  );
  expect((await check(cwd, 'lab')).cases).toMatchObject([
    { status: 'failed', file: join('lab', '1.ans') },
  ]);
});
