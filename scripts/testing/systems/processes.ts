// How programs are found, started and ended, which is where systems differ most.
import { deepStrictEqual, match, strictEqual } from 'node:assert';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { findTool } from '../../../core/execute/process/find-tool';
import { failuresOf } from '../../../core/judge/report/report';
import { check, goldenrun, PATIENT } from '../commands';
import { GREETING, GREETING_PY } from '../greeting-faults';
import { IS_WINDOWS, IS_WINE, studentFolder, verdictsOf } from './student-folder';

const ON_WINDOWS = { skip: !IS_WINDOWS };
const ECHO = 'console.error(JSON.stringify(process.argv.slice(2)))';

void test('arguments arrive unchanged where stderr is merged', async () => {
  const args = JSON.stringify(['a b', '%PATH%', '"&^', 'c\\', '', 'd\ne']);
  const cwd = studentFolder({
    'a.transcript': `---\nstderr: merged\nargs: ${args}\n---\n${args}{eol}`,
    'a.js': ECHO,
  });
  deepStrictEqual(verdictsOf(await check(cwd, '.', 'a.js')), ['passed']);
});

for (const [name, command] of [
  ['my run.bat', 'my run.bat'],
  ['run.cmd', '.\\run'],
] as const) {
  void test(`${name} is a command`, ON_WINDOWS, async () => {
    const cwd = studentFolder({
      'a.transcript': GREETING,
      'b.transcript': `---\nstderr: merged\nfiles: ["hi.py"]\n---\n${GREETING}`,
      'hi.py': GREETING_PY,
      [name]: '@python %1\r\n',
    });
    strictEqual((await check(cwd, '.', '--', command, 'hi.py')).passed, 2);
  });
}

void test("Python is found through py, behind the Store's stand-in", ON_WINDOWS, async () => {
  const cwd = studentFolder({ 'a.transcript': GREETING, 'hi.py': GREETING_PY });
  const standIn = { 'python.cmd': '@exit /b 9009\r\n' };
  const launcher = { 'py.cmd': `@"${findTool(['python'])}" %*\r\n` };
  const checkWith = (files: Record<string, string>): ReturnType<typeof goldenrun> =>
    goldenrun(['check', '.', 'hi.py', ...PATIENT], { cwd, env: { PATH: studentFolder(files) } });
  match((await checkWith({ ...standIn, ...launcher })).stdout, /1 passed/);
  match((await checkWith(standIn)).stderr, /needs python3.*only opens the Store/);
});

for (const shell of IS_WINDOWS ? ['cmd.exe', 'pwsh'] : ['sh', 'zsh']) {
  // Wine's own PowerShell is a stub, so only the newer one is tried.
  void test(`the rerun command works in ${shell}`, { skip: !findTool([shell]) }, async () => {
    const cwd = studentFolder({ 'my suite/a,b.transcript': 'Hi', 'a (1).js': 'console.log("Ho")' });
    for (const target of [['a (1).js'], ['--', 'node', 'a (1).js']]) {
      const [failure] = failuresOf(await check(cwd, 'my suite', ...target));
      const { stdout } = spawnSync(failure?.rerun ?? '', { cwd, shell, encoding: 'utf8' });
      match(stdout, /got +Ho/);
    }
  });
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

for (const [title, script, skip] of [
  ['a program', 'a.js', false],
  ["a program's child", 'parent.js', IS_WINE && 'Wine has no taskkill /t'],
] as const) {
  void test(`${title} is ended with its case`, { skip, timeout: 180_000 }, async ({ signal }) => {
    const cwd = studentFolder({
      'a.transcript': '---\nstderr: merged\n---\nHi',
      'a.js':
        'fs = require("fs"); fs.writeFileSync("pid", `${process.pid}`); for (;;) try { fs.writeSync(1, "x".repeat(999)) } catch {}',
      // On Windows, only a detached child outlives Node by itself.
      'parent.js': `require("child_process").fork("a.js", { detached: ${IS_WINDOWS} })`,
    });
    strictEqual((await check(cwd, '.', '--', 'node', script)).failed, 1);
    const pid = Number(readFileSync(join(cwd, 'pid'), 'utf8'));
    while (isAlive(pid)) await sleep(10, undefined, { signal });
  });
}
