import { readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { builtFile } from '../paths';
import { run } from '../testing/commands';
import { folderWith, read } from '../testing/folders';

/** A copy of the command, which has kept no compiled code yet. */
function installed() {
  const cwd = folderWith({
    'dist/goldenrun.js': readFileSync(builtFile('goldenrun')),
    'dist/command.js': readFileSync(builtFile('command')),
    'hello.mjs': 'export default { *run(io) { io.println("Hello"); } };',
  });
  const dist = join(cwd, 'dist');
  const caches = () => readdirSync(dist).filter((name) => name.endsWith('.cache'));
  return {
    dist,
    caches: () => caches().map((name) => join(dist, name)),
    goldenrun: (...args) => run([process.execPath, 'dist/goldenrun.js', ...args], { cwd }),
  };
}

const HELLO = { status: 0, stdout: 'Hello\n', stderr: '' };

test('a second run takes the compiled code of the first, and can still import a reference', async () => {
  const { caches, goldenrun } = installed();
  expect(await goldenrun('play', 'hello.mjs')).toEqual(HELLO);
  const { ino } = statSync(caches()[0]);
  expect(await goldenrun('play', 'hello.mjs')).toEqual(HELLO);
  expect(caches().map((file) => statSync(file).ino)).toEqual([ino]);
});

test('compiled code that was cut short is made again', async () => {
  const { caches, goldenrun } = installed();
  await goldenrun('play', 'hello.mjs');
  truncateSync(caches()[0], 1000);
  expect(await goldenrun('play', 'hello.mjs')).toEqual(HELLO);
  expect(statSync(caches()[0]).size).toBeGreaterThan(1000);
});

test('a changed command of the same length does not run the old code', async () => {
  const { dist, goldenrun } = installed();
  expect((await goldenrun('--help')).stdout).toContain('Checks console');
  const file = join(dist, 'command.js');
  writeFileSync(file, read(file).replace('Checks console', 'CHECKS console'));
  expect((await goldenrun('--help')).stdout).toContain('CHECKS console');
});
