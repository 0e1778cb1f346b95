// What to invent and whom it exposes is tested in suggest.test.ts. Here are the files and the processes.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { check, goldenrun } from '../../../scripts/testing/commands';
import { folderWith, read } from '../../../scripts/testing/folders';
import { testWith } from '../../../scripts/testing/needs';

const test = testWith('python3', 'linux');

const labOf = (model, files) =>
  folderWith({
    'model.py': model,
    'goldenrun.json': '{ "model": "model.py", "timeout": 120 }',
    ...files,
  });
const suggest = (cwd, ...words) =>
  goldenrun(['suggest', '--save', 'new', '--seed', '1', '--runs', '3', ...words], { cwd });

const DOUBLE = 'print(int(input()) * 2)';
const FOUR = { 'lab/a.transcript': '[4]\n8\n' };

testWith(
  'python3',
  'linux',
  'bwrap',
)(
  'a class shows what the suite misses, sees nothing of the model, and leaves the suite alone',
  async () => {
    const cwd = labOf(DOUBLE, {
      ...FOUR,
      'class/right/m.py': 'print(2 * int(input()))',
      'class/square/m.py': 'print(int(input()) ** 2 // 2)',
      'class/empty/notes.txt': 'Sorry.',
    });
    const copier = `exec(open(${JSON.stringify(join(cwd, 'model.py'))}).read())`;
    const { stdout } = await suggest(cwd, 'lab', 'class', folderWith({ 'a/m.py': copier }));
    expect(stdout).toContain('Of 4 submissions, the suite passes 2 today. The new cases fail 1');
    expect(stdout).toContain('Fails 1: square\n');
    expect(readdirSync(join(cwd, 'lab'))).toEqual(['a.transcript']);
    expect(await check(cwd, 'new', '--solution', 'class/right')).toMatchObject({ passed: 1 });
  },
);

test('pairs give pairs, hidden ones in a hidden folder, and nothing is overwritten', async () => {
  const cwd = labOf(DOUBLE, {
    'lab/1.in': '4\n',
    'lab/1.out': '8\n',
    'lab/goldenrun.json': '{ "inherit": true, "visibility": "hidden" }',
    'new/hidden/suggested-1.in': '8\n',
    'new/hidden/suggested-1.out': '16\n',
  });
  await suggest(cwd, 'lab');
  expect(read(cwd, 'new/hidden/suggested-1.in')).toBe('8\n');
  expect(read(cwd, 'new/hidden/goldenrun.json')).toContain('"visibility":"hidden"');
  expect(existsSync(join(cwd, 'new/hidden/suggested-2.out'))).toBe(true);
});

test('a case keeps its data files and its hiding, and gets its own expected file', async () => {
  const cwd = labOf('open("out.txt", "w").write(open("in.txt").read() * int(input("Times? ")))', {
    'lab/in.txt': 'x\n',
    'lab/out.txt': 'x\nx\n',
    'lab/secret.transcript': '---\nfiles: ["in.txt"]\nwrites: ["out.txt"]\n---\nTimes? [2]\n',
  });
  await suggest(cwd, 'lab');
  expect(read(cwd, 'new/suggested-1.transcript')).toContain('visibility: hidden');
  expect((await check(cwd, 'new')).failed).toBe(0);
});

test("a reference's goldens replay, each under its seed", async () => {
  const cwd = folderWith({
    'coin.mjs': `export default { random: true, *run(io) {
      yield* io.askLine('Call? ', { valid: ['h'] });
      io.println(io.random.draw(2) ? 'You lose.' : 'You win.');
    } };`,
  });
  await suggest(cwd, 'coin.mjs');
  expect(await check(cwd, 'new', '--in-process')).toMatchObject({ passed: 2, failed: 0 });
});

test('it says why a suite that types nothing gets no suggestion', async () => {
  const cwd = labOf('print(1)', { 'lab/a.transcript': '1\n' });
  expect((await suggest(cwd, 'lab')).stdout).toContain('suggest changes only typed lines');
});

test.each([
  ['has no model answer', { 'goldenrun.json': '{}' }, []],
  ['The model answer model.py fails', { 'model.py': 'print(input())' }, []],
  ['is in the suite', {}, ['--save', 'lab/new']],
  ['is a file', {}, ['--save', 'model.py']],
  ['no folder or zip "clas"', {}, ['clas']],
])('it refuses with "%s"', async (said, files, words) => {
  expect(await suggest(labOf(DOUBLE, { ...FOUR, ...files }), 'lab', ...words)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(said),
  });
});
