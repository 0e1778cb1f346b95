import { chmodSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { findTool } from '../../execute/process/find-tool';
import { expectFullMarks, GOT_SUITE, gradeHandIns } from '../../../scripts/testing/classroom';
import { built, run } from '../../../scripts/testing/commands';
import { folderWith, read } from '../../../scripts/testing/folders';
import { doubler, DOUBLING_SUITE, grade, gradeCommand } from '../../../scripts/testing/grading';
import { testWith } from '../../../scripts/testing/needs';

const IN_C = `#include <stdio.h>
int main(void) { int n; printf("Number? "); scanf("%d", &n); printf("Double: %d\\n", 2 * n); }`;

const classOf = (name, source) => folderWith({ ...DOUBLING_SUITE, [`class/a/${name}`]: source });
const scoreIn = async (cwd, env) => (await grade({ cwd, env }, 'class')).rows[0].score;

/** A virtual environment that only we may enter, as in a home, whose Python is a link to a link. */
async function ownPython() {
  const [home, link] = [folderWith(), join(folderWith(), 'python3')];
  symlinkSync(
    (await run(['python3', '-c', 'import sys; print(sys.executable)'])).stdout.trim(),
    link,
  );
  await run([link, '-m', 'venv', '--without-pip', home]);
  const where = 'import site; print(site.getsitepackages()[0], end="")';
  const { stdout: packages } = await run([join(home, 'bin/python3'), '-c', where]);
  return { packages, env: { PATH: join(home, 'bin') + delimiter + process.env.PATH } };
}

/** Runs `grade` after `prepare`, a shell command whose mounts nothing else sees. */
async function expectNoScore(cwd, prepare, cause) {
  mkdirSync(join(cwd, 'scratch'));
  chmodSync(cwd, 0o755);
  const { status, stdout, stderr } = await run(
    ['unshare', '-m', 'sh', '-c', `${prepare} && exec "$@"`, 'sh'].concat(
      built('goldenrun', ...gradeCommand('class')),
    ),
    { cwd, env: { TMPDIR: join(cwd, 'scratch') } },
  );
  expect([status, stdout + stderr]).toEqual([2, expect.stringMatching(cause)]);
  if (existsSync(join(cwd, 'out/grades.csv')))
    expect(read(cwd, 'out/grades.csv')).toMatch(/^a,,,/m);
}

testWith('bwrap', 'python3')(
  'the sandbox is a whole machine, and a claim of a shortage is none',
  async () => {
    const needs = `import grp, multiprocessing, os, pathlib, pwd
assert grp.getgrgid(os.getgid()).gr_name
assert pwd.getpwuid(os.getuid()).pw_name and pathlib.Path.home().is_dir()
multiprocessing.Lock()
open("/dev/shm/left-behind", "x")`;
    const { marks } = await gradeHandIns({
      claims: { 'a.py': 'raise OSError(28, "No space left on device")' },
      needs: { 'a.py': `${needs}\nprint("Got", input("N? "))` },
    });
    expect(marks).toEqual({ claims: 'crash', needs: 'full' });
  },
);

testWith('bwrap', 'python3')(
  "the PATH's Python is used, and a new or edited package is noticed",
  async () => {
    const { packages, env } = await ownPython();
    const cwd = classOf('a.py', `from course import FACTOR\n${doubler('FACTOR * n')}`);
    expect(await scoreIn(cwd, env)).toBe('0');

    const editable = folderWith({ 'course/__init__.py': 'FACTOR = 2' });
    chmodSync(editable, 0o755);
    writeFileSync(join(packages, 'course.pth'), editable);
    expect(await scoreIn(cwd, env)).toBe('4.5');

    writeFileSync(join(editable, 'course/__init__.py'), 'FACTOR = 3');
    expect(await scoreIn(cwd, env)).toBe('0');
  },
);

testWith('bwrap', 'gcc')("the PATH's compiler is used, and a private TMPDIR serves", async () => {
  const folder = folderWith();
  const wrapper = `#!/bin/sh\nexec ${findTool(['gcc'])} -DFACTOR=2 "$@"`;
  writeFileSync(join(folder, 'gcc'), wrapper, { mode: 0o755 });
  const cwd = classOf('a.c', IN_C.replace('2 * n', 'FACTOR * n'));
  expect(await scoreIn(cwd)).toBe('0');
  const env = { PATH: folder + delimiter + process.env.PATH, TMPDIR: folderWith() };
  expect(await scoreIn(cwd, env)).toBe('4.5');
});

testWith('bwrap')('a tool in a home has its share/, and nothing else of that home', async () => {
  const HOME = folderWith({
    '.local/bin/tiny': '#!/bin/sh\ncd "${0%/*}/.." && . ./share/tiny/prelude.sh',
    '.local/share/tiny/prelude.sh':
      'cat share/keys ../notes.txt 2>/dev/null; printf "N? "; read n; echo "Got $n"',
    '.local/share/keys': 'private',
    'notes.txt': 'private',
  });
  chmodSync(join(HOME, '.local/bin/tiny'), 0o755);
  await expectFullMarks(
    { a: { 'a.tiny': '' } },
    {
      suite: { ...GOT_SUITE, 'suite/goldenrun.json': '{ "run": ["tiny", "a.tiny"] }' },
      env: { HOME, PATH: join(HOME, '.local/bin') + delimiter + process.env.PATH },
    },
  );
});

const mounting = testWith('root', 'bwrap', 'unshare', 'gcc');

mounting('a folder that allows no execution gives no score, and is not remembered', async () => {
  const cwd = classOf('a.c', IN_C);
  await expectNoScore(cwd, 'mount -t tmpfs -o noexec x scratch', /no execution/);
  expect(await scoreIn(cwd)).toBe('4.5');
});

mounting.each(['1m', '4k'])('a disk with only %s gives no score', async (size) => {
  const mount = `mount -t tmpfs -o size=${size} x scratch`;
  await expectNoScore(classOf('a.c', IN_C), mount, /scratch.*(is full|no space left).*TMPDIR/);
});

mounting('a thread that cannot start gives no score', async () => {
  const cwd = classOf('a.c', IN_C);
  // A stand-in for prlimit, which asks for stacks that no thread can be given.
  const mock =
    '#!/bin/sh\nwhile [ "$1" != -- ]; do shift; done; shift\nulimit -s 4000000\nulimit -d 2000000\nexec "$@"';
  writeFileSync(join(cwd, 'prlimit'), mock, { mode: 0o755 });
  await expectNoScore(cwd, 'mount --bind prlimit "$(command -v prlimit)"', /thread cannot start/);
});
