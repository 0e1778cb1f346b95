// The built library, under each runner. What needs no runner is in test-suite.test.ts.
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../testing/commands';
import { folderWith, PROJECT, read } from '../testing/folders';

const HANDOUT = '---\nsource: handout\n---\nHello\n';
const PROGRAM = `export const program = { name: 'hi', *run(io: any) {
  io.println('Hi');
  if (io.flags.never) io.println('Never');
} };`;

/** A project that has goldenrun and the runners installed. */
function projectWith(files) {
  const cwd = folderWith({ 'package.json': '{}', 'hi.js': 'console.log("Hi")', ...files });
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(PROJECT, join(cwd, 'node_modules/goldenrun'));
  for (const name of ['vitest', 'ts-jest'])
    symlinkSync(join(PROJECT, 'node_modules', name), join(cwd, 'node_modules', name));
  return cwd;
}

const node = (cwd, args, env?) => run([process.execPath, ...args], { cwd, env });
const jestIn = (cwd, ...flags) =>
  node(cwd, [
    join(PROJECT, 'node_modules/jest/bin/jest.js'),
    '-i',
    '--cacheDirectory=cache',
    ...flags,
  ]);

test('check gives the report, and rejects a wrong call', async () => {
  const cwd = projectWith({
    'suite/good.transcript': 'Hi\n',
    'suite/bad.transcript': 'hi\n',
    'use.mjs': `import { check, formatReport, UsageError } from 'goldenrun';
      console.log(formatReport(await check('suite', { solution: 'hi.js', timeout: 120 })));
      console.log(await check('suite', { ignorecase: true }).catch((error) => error instanceof UsageError && error.message));`,
  });
  const { status, stdout } = await node(cwd, ['use.mjs']);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /\(letter-case\).*Total: 1 passed, 1 failed\n\n.*Did you mean "ignoreCase"/s,
  );
});

test('under ts-jest, -u rewrites what -t names, and --coverage sees the program', async () => {
  const cwd = projectWith({
    'suite/named.transcript': 'Hello\n',
    'suite/other.transcript': 'Hello\n',
    'tsconfig.json': '{ "compilerOptions": { "isolatedModules": true, "module": "node20" } }',
    'program.ts': PROGRAM,
    'hi.test.ts': `import { testSuite } from 'goldenrun';
      import { program } from './program';
      testSuite('suite', { program, timeout: 120 });`,
  });
  const { status, stdout, stderr } = await jestIn(
    cwd,
    ...'--preset=ts-jest -u -t named --coverage --coverageReporters=text'.split(' '),
    '--collectCoverageFrom=program.ts',
  );
  expect([status, stderr]).toEqual([0, expect.stringContaining('1 snapshot updated')]);
  expect(stdout).toMatch(/program\.ts *\| *75 *\| *50 /);
  expect(read(cwd, 'suite/named.transcript')).toMatch(/^Hi$/m);
  expect(read(cwd, 'suite/other.transcript')).toBe('Hello\n');
});

test("under jest, a command gets the test's environment, and a failure names -u", async () => {
  const cwd = projectWith({
    'zone/a.transcript': 'UTC\n',
    'zone/b.transcript': 'Asia/Tokyo\n',
    'zone/unnamed.transcript': 'UTC\n',
    'zone.js': `require('fs').appendFileSync(process.argv[2], 'ran;'); console.log(process.env.TZ);`,
    'modelled/goldenrun.json': '{ "model": "../hi.js" }',
    'modelled/a.transcript': 'hi\n',
    'zone.test.js': `const { testSuite } = require('goldenrun');
      jest.useFakeTimers();
      const zones = ['UTC', 'Asia/Tokyo', 'UTC'];
      beforeEach(() => { process.env.TZ = zones.shift(); });
      const command = [process.execPath, __dirname + '/zone.js', __dirname + '/runs'];
      testSuite('zone', { command, timeout: 120 });
      testSuite('modelled', { timeout: 120 });`,
  });
  const { stdout } = await jestIn(cwd, '--json', '--transform={}', '-t', '/[ab]');
  const results = JSON.parse(stdout).testResults[0].assertionResults;
  expect(results.map(({ status }) => status)).toEqual(['passed', 'passed', 'pending', 'failed']);
  expect(results[3].failureMessages[0]).toMatch(
    /letter-case.*If the model answer is right, run the tests with -u.*zone\.test\.js:7/s,
  );
  expect(read(cwd, 'runs')).toBe('ran;ran;');
  expect(read(cwd, 'modelled/a.transcript')).toBe('hi\n');
});

test('under vitest, -u rewrites from the program, and `test` must be given', async () => {
  const cwd = projectWith({
    'suite/a.transcript': 'Hello\n',
    'program.ts': PROGRAM,
    'hi.test.mts': `import { testSuite } from 'goldenrun';
      import { expect, test } from 'vitest';
      import { program } from './program';
      testSuite('suite', { program, test, timeout: 120 });
      test('no test', () => expect(() => testSuite('suite', { program })).toThrow('{ test }'), 1e6);`,
    // A linked package is taken for source, unlike an installed one.
    'vitest.config.mjs': 'export default { test: { server: { deps: { external: [/dist/] } } } };',
  });
  const { stdout } = await node(cwd, ['node_modules/vitest/vitest.mjs', 'run', '-u'], {
    NO_COLOR: '1',
  });
  expect(stdout).toMatch(/Tests +2 passed/);
  expect(read(cwd, 'suite/a.transcript')).toMatch(/^Hi$/m);
});

test('under node:test, a golden follows its model, and never a solution', async () => {
  const cwd = projectWith({
    'modelled/goldenrun.json': '{ "model": "../hi.js" }',
    'modelled/a.transcript': 'Hello\n',
    'modelled/handout.transcript': HANDOUT,
    'plain/a.transcript': 'Hi\n',
    'hello.js': 'console.log("Hello")',
    'hi.test.js': `for (const suite of ['modelled', 'plain'])
      require('goldenrun').testSuite(suite, { solution: 'hello.js', timeout: 120 });`,
  });
  const { stdout } = await node(cwd, ['--test-reporter=tap', 'hi.test.js'], {
    GOLDENRUN_UPDATE: '1',
  });
  expect(stdout.match(/^(not )?ok .*/gm)).toEqual([
    'not ok 1 - modelled/a',
    'ok 2 - modelled/handout',
    'not ok 3 - plain/a',
  ]);
  expect(stdout).toContain('never a solution or a command');
  expect(read(cwd, 'modelled/a.transcript')).toMatch(/^Hi$/m);
  expect(read(cwd, 'modelled/handout.transcript')).toBe(HANDOUT);
  expect(read(cwd, 'plain/a.transcript')).toBe('Hi\n');
});
