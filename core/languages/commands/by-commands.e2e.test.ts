import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { check, goldenrun } from '../../../scripts/testing/commands';
import { folderWith, read, writeTree } from '../../../scripts/testing/folders';
import { doubler, DOUBLING_SUITE, grade, gradeCommand } from '../../../scripts/testing/grading';
import { testWith } from '../../../scripts/testing/needs';

const PERL = { build: ['perl', '-c', 'main.pl'], run: ['perl', 'main.pl'] };
const inPerl = (answer = '2 * $n', first = '') =>
  `$| = 1; ${first}; print "Number? "; $n = <STDIN>; print "Double: ", ${answer}, "\\n";`;
const inC = (answer) => `#include <stdio.h>
int main(void) { int n; printf("Number? "); scanf("%d", &n); printf("Double: %d\\n", ${answer}); }`;

const suiteWith = (settings, files) =>
  folderWith({ ...DOUBLING_SUITE, 'suite/goldenrun.json': JSON.stringify(settings), ...files });
const scoresIn = async (cwd, ...flags) =>
  Object.fromEntries(
    (await grade({ cwd }, 'class', ...flags)).rows.map((row) => [
      row.student,
      row.cause || row.score,
    ]),
  );

testWith('bwrap', 'gcc')('a compiled language is built and run by its own commands', async () => {
  const cwd = suiteWith(
    { build: ['gcc', '-o', 'main', 'main.c'], run: ['./main'] },
    {
      'class/broken/main.c': inC('2 *'),
      'class/right/main.c': inC('2 * n'),
      'class/wrong/main.c': inC('3 * n'),
    },
  );
  expect(await scoresIn(cwd)).toEqual({ broken: 'build', right: '4.5', wrong: 'number' });
  expect(read(cwd, 'out/feedback/broken.txt')).toMatch(/main\.c:2.*error/);
});

testWith('bwrap', 'perl')("a file's folder and name cost no point", async () => {
  const cwd = suiteWith(PERL, {
    'class/beside-a-draft/main.pl': inPerl(),
    'class/beside-a-draft/old/main.pl': inPerl('0'),
    'class/in-a-folder/lab 1/main.pl': inPerl(),
    'class/in-a-folder/README': '',
    'class/misnamed/Lab1.pl': inPerl(),
  });
  expect(Object.values(await scoresIn(cwd))).toEqual(['4.5', '4.5', '4.5']);
});

testWith('perl')('check runs the file that it is given, and not its neighbour', async () => {
  const cwd = suiteWith(PERL, { 'mine/main.pl': inPerl('0'), 'mine/second-try.pl': inPerl() });
  expect((await check(cwd, 'suite', '--solution', 'mine/second-try.pl')).failed).toBe(0);
  expect((await check(cwd, 'suite', '--solution', 'mine/main.pl')).passed).toBe(0);
});

testWith('bwrap', 'perl')('both commands are under the sandbox and the limits', async () => {
  const cwd = suiteWith(PERL, {
    'class/flood/main.pl': 'print "x" x 999 while 1;',
    'class/hog/main.pl': '$n = 300 << 20; $held = "x" x $n; sleep 100;',
  });
  chmodSync(cwd, 0o755);
  // A BEGIN block runs in the build and again in each case.
  const look = `BEGIN { die "seen" if -e "${join(cwd, 'suite/secret.transcript')}" }`;
  writeTree(cwd, { 'class/looks/main.pl': inPerl(undefined, look) });
  const limit = ['--memory-limit', '100'];
  expect(await scoresIn(cwd, ...limit)).toEqual({
    flood: 'output-limit',
    hog: 'memory-limit',
    looks: '4.5',
  });
  expect(await scoresIn(cwd, ...limit, '--no-sandbox')).toMatchObject({ looks: 'build' });
});

testWith('bwrap').each([
  [{ run: ['no-such-tool', 'main.pl'] }, /no-such-tool, which is not on the PATH/],
  [{ build: ['sh', '-c', 'no-such-tool *.pl'], run: ['./main'] }, /no-such-tool, which is not/],
  [{ build: ['true'] }, /has "build" but no "run"/],
])('%j gives no score, and says why', async (settings, message) => {
  const cwd = suiteWith(settings, { 'class/a/main.pl': inPerl() });
  const { status, stdout, stderr } = await goldenrun(gradeCommand('class'), { cwd });
  expect([status, stdout + stderr]).toEqual([2, expect.stringMatching(message)]);
});

testWith('perl', 'python3')('a model in a known language needs no commands', async () => {
  const cwd = suiteWith({ ...PERL, model: '../model.py' }, { 'model.py': doubler() });
  expect((await check(cwd, 'suite')).passed).toBe(3);
});
