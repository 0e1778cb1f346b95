import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readProc } from './linux/proc';
import { built, check, PATIENT, start, until } from '../../../scripts/testing/commands';
import { folderWith, read } from '../../../scripts/testing/folders';
import { GREETING, GREETING_PY } from '../../../scripts/testing/greeting-faults';
import { testWith } from '../../../scripts/testing/needs';

const onLinux = testWith('linux', 'python3');
const isRunning = (pid) => /\) [^ZX]/.test(readProc(`/proc/${pid}/stat`) ?? '');

async function resultOf(script, golden = 'ok\n', ...flags) {
  const cwd = folderWith({ 'a.transcript': golden });
  const { cases } = await check(cwd, 'a.transcript', ...flags, '--', 'sh', '-c', script);
  return { ...cases[0], cwd };
}

onLinux('survives an endless loop that closes its streams and ignores SIGTERM', async () => {
  const script = 'trap "" TERM; exec <&- >&- 2>&-; while :; do :; done';
  expect((await resultOf(script, 'ok\n', '--timeout', '0.2')).cause).toBe('timeout');
});

onLinux('survives floods, a signal, and bytes that are not UTF-8', async () => {
  const scripts = ['yes', 'yes >&2', 'kill -SEGV $$', String.raw`printf 'o\377\n'`];
  const goldens = scripts.map((script, index) => [
    `${index}.transcript`,
    `---\nargs: ${JSON.stringify([script])}\n---\nok\n`,
  ]);
  const { cases } = await check(folderWith(Object.fromEntries(goldens)), '.', '--', 'sh', '-c');
  expect(cases).toMatchObject([
    { cause: 'output-limit', hint: expect.stringContaining('prints without end') },
    { cause: 'output-limit', hint: expect.stringContaining('prints without end') },
    { cause: 'crash', hint: expect.stringContaining('SIGSEGV') },
    { cause: 'other', hint: expect.stringContaining('the byte 0xff') },
  ]);
});

onLinux('after two full timeouts, an endless loop is stopped early', async () => {
  const cwd = folderWith({ '1.transcript': 'ok', '2.transcript': 'ok', '3.transcript': 'ok' });
  const { cases } = await check(
    cwd,
    '.',
    '--timeout',
    '1',
    '--jobs',
    '1',
    '--',
    'sh',
    '-c',
    'while :; do :; done',
  );
  expect(cases.map(({ cause, hint }) => [cause, hint.includes('stopped early')])).toEqual([
    ['timeout', false],
    ['timeout', false],
    ['timeout', true],
  ]);
});

onLinux('a byte that is not UTF-8 does not pass for U+FFFD', async () => {
  expect((await resultOf(String.raw`printf '\377\n'`, '\uFFFD\n')).status).toBe('failed');
});

onLinux.each(['turns', 'pipe'])('survives an exit before reading, under %s', async (feed) => {
  const golden = `ok\n${`[${'x'.repeat(99)}]\n`.repeat(3000)}`;
  expect((await resultOf('echo ok', golden, '--feed', feed)).cause).toBe('unread-input');
});

onLinux.each(['', 'setsid'])('a child that holds the pipe is killed %s', async (prefix) => {
  const script = `${prefix} sh -c 'echo $$ >pid; exec sleep 500' &
    while [ ! -s pid ]; do sleep 0.01; done; echo ok`;
  const { status, cwd } = await resultOf(script);
  expect(status).toBe('passed');
  await until(() => !isRunning(read(cwd, 'pid').trim()));
});

onLinux.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('%s leaves no process and no temporary file', async (signal, status) => {
  const [TMPDIR, cwd] = [folderWith(), folderWith({ 'a.transcript': GREETING })];
  const pidFile = join(cwd, 'pid');
  const spinner = `import os\nopen(${JSON.stringify(pidFile)}, "w").write(str(os.getpid()))\nwhile True: pass`;
  const solution = folderWith({ 'hi.py': spinner });
  const words = built('goldenrun', 'check', '.', '--solution', solution, ...PATIENT);
  const { child, ended } = start(words, { cwd, env: { TMPDIR } });
  await until(() => existsSync(pidFile) && read(pidFile));
  expect(readdirSync(TMPDIR)).not.toEqual([]);
  child.kill(signal);
  expect((await ended).status).toBe(status);
  expect(readdirSync(TMPDIR)).toEqual([]);
  await until(() => !isRunning(read(pidFile)));
});

onLinux("a program sees none of the checker's own variables, and leaves no file", async () => {
  const cwd = folderWith({
    'a.transcript': `---\nseed: 5\n---\nNone 5\n${GREETING}`,
    'hi.py': `from os import getenv\nprint(getenv("TOKEN"), getenv("GOLDENRUN_SEED"))\n${GREETING_PY}`,
  });
  const env = { TMPDIR: folderWith(), TOKEN: 'secret' };
  const words = built('goldenrun', 'check', '.', '--solution', 'hi.py', ...PATIENT);
  expect((await start(words, { cwd, env }).ended).status).toBe(0);
  expect(readdirSync(env.TMPDIR)).toEqual([]);
});

onLinux('even SIGKILL leaves no process and no temporary file', async () => {
  const [TMPDIR, cwd] = [folderWith(), folderWith({ 'a.transcript': GREETING })];
  const pidFile = join(cwd, 'pids');
  const source = `import os, subprocess
child = subprocess.Popen(["sleep", "500"], start_new_session=True)
open(${JSON.stringify(pidFile)}, "w").write(f"{os.getpid()} {child.pid}")
while True: pass`;
  const words = built(
    'goldenrun',
    'check',
    '.',
    '--solution',
    folderWith({ 'hi.py': source }),
    ...PATIENT,
  );
  const { child } = start(words, { cwd, env: { TMPDIR } });
  await until(() => existsSync(pidFile) && read(pidFile));
  expect(read(pidFile).split(' ').map(isRunning)).toEqual([true, true]);
  child.kill('SIGKILL');
  await until(() => !read(pidFile).split(' ').some(isRunning) && readdirSync(TMPDIR).length === 0);
});

onLinux('time asleep does not count against the timeout', async () => {
  expect((await resultOf('sleep 0.7; echo ok', 'ok\n', '--timeout', '0.3')).status).toBe('passed');
});
