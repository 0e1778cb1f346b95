import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { check, goldenrun, PATIENT } from '../testing/commands';
import { folderWith, PROJECT, writeTree } from '../testing/folders';
import { testWith } from '../testing/needs';

const fuzz = (cwd, ...args) => goldenrun(['fuzz', '--seed', '1', ...PATIENT, ...args], { cwd });

test('needs a target', async () => {
  expect(await fuzz(PROJECT, 'rpsls')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--solution FILE or -- COMMAND'),
  });
});

testWith('python3')("saves what it finds, and takes the reference's tolerances", async () => {
  const cwd = folderWith({
    'lab/r.mjs':
      "export default { *run(io) { io.println(yield* io.askLine('? ', { valid: ['a'] })); } }",
    'loud.py': 'print(input("? ").upper())',
    'found/fuzz-1.transcript': '? [A]\nA',
  });
  const words = ['lab/r.mjs', 'loud.py', '--runs', '1', '--save', 'found'];
  expect(await fuzz(cwd, ...words)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('found/fuzz-1-2.transcript:6'),
  });
  expect(await check(cwd, 'found', 'loud.py')).toMatchObject({ passed: 1, failed: 1 });
  writeTree(cwd, {
    'lab/goldenrun.json': '{ "ignoreCase": true, "forbid": { "python": ["input"] } }',
  });
  expect((await fuzz(cwd, ...words)).status).toBe(0);
});

test('points to suggest where only answers count, and saves nothing', async () => {
  const cwd = folderWith({ 'lab/goldenrun.json': '{ "match": "answers" }', 'a.py': 'print(1)' });
  const { status, stderr } = await fuzz(cwd, 'rpsls', 'a.py', '--save', 'lab');
  expect([status, readdirSync(join(cwd, 'lab'))]).toEqual([2, ['goldenrun.json']]);
  expect(stderr).toContain('Use goldenrun suggest');
});
