import { programs } from '../../programs';
import { built, check, goldenrun, PATIENT, run, start, until } from '../testing/commands';
import { example, folderWith, PROJECT, read, writeTree } from '../testing/folders';
import { testWith } from '../testing/needs';
import { replaceOnce } from '../testing/replace-once';

const SAMPLE = read(PROJECT, 'transcripts/chess-elo/handout-sample.transcript');
const edited = (text, replacement) => replaceOnce(SAMPLE, text, replacement);
const THANKS = 'Using the Chess Elo Calculator!';

test('with no suite it checks every program by name, from any folder, and says whose they are', async () => {
  const { status, stdout, stderr } = await goldenrun(['check', '--in-process'], {
    cwd: folderWith(),
  });
  expect(status).toBe(0);
  expect(stderr).toMatch(/That ran the bundled program.* check SUITE YOUR-FILE/);
  for (const { name } of programs) expect(stdout).toMatch(new RegExp(`^PASS ${name} `, 'm'));
});

test.each([
  ['trailing-space', edited(THANKS, `${THANKS} {eol}`)],
  ['blank-line', `${SAMPLE}{eol}\n`],
  ['final-newline', edited(THANKS, `${THANKS}{no-eol}`)],
  ['exit-code', edited('source: handout', 'exit: 3')],
  ['unread-input', `${SAMPLE}[more]\n`],
  ['wants-more-input', SAMPLE.slice(0, SAMPLE.indexOf('[1200-W1000]'))],
  ['extra-output', edited('[1200-W1000]\n', '').replace('[1]\n', '[1]\n[1200-W1000]\n')],
])('a child process and --in-process both find %s', async (cause, golden) => {
  const cwd = folderWith({ 'a.transcript': golden });
  const [real, inProcess] = await Promise.all([check(cwd, '.'), check(cwd, '.', '--in-process')]);
  expect(real.cases[0].cause).toBe(cause);
  const timeless = ({ cases }) => ({ ...cases[0], seconds: 0, rerun: '' });
  expect(timeless(inProcess)).toEqual(timeless(real));
});

test('a golden saved with a BOM, CRLF and padding still passes', async () => {
  const cwd = folderWith({ 'a.transcript': `\uFEFF${SAMPLE.replaceAll('\n', '  \r\n')}\r\n` });
  expect((await check(cwd, 'a.transcript')).passed).toBe(1);
});

test.each([
  [['bad.transcript'], 'bad.transcript:3: unknown key "suorce". Did you mean "source"?'],
  [
    ['typo.transcript'],
    'typo.transcript:2: There is no program "ches-elo". Did you mean "chess-elo"?',
  ],
  [['bare.transcript'], 'does not name a program'],
  [['empty'], 'empty holds no transcript'],
  [['rpsls', '--shard', '3/2'], 'Write I/N'],
  [['rpsls', '--timeout', 'soon'], 'a number of seconds'],
  [['rpsls', '--', 'no-such-command'], 'there is no such command'],
  [['rpsls', '--solution', 'Missing.java'], 'There is no file or folder "Missing.java"'],
  [['game-show', '--', process.execPath], 'Nothing is left to check'],
])('check %j exits with 2', async (args, message) => {
  const cwd = folderWith({
    'bad.transcript': edited('source', 'suorce'),
    'typo.transcript': edited('chess-elo', 'ches-elo'),
    'bare.transcript': 'Hi',
    'empty/notes.txt': '',
  });
  expect(await goldenrun(['check', ...args], { cwd })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('shards cover every case once', async () => {
  const names = async (...flags) =>
    (await check(PROJECT, 'rpsls', '--in-process', ...flags)).cases.map(({ name }) => name);
  const shards = await Promise.all([1, 2, 3].map((index) => names('--shard', `${index}/3`)));
  expect(shards.flat().sort()).toEqual((await names()).sort());
  expect(shards.map(({ length }) => length > 0)).toEqual([true, true, true]);
});

test('pairs of .in and .out files are a suite; flags override goldenrun.json', async () => {
  const cwd = folderWith({
    '1.in': 'abc\n',
    '1.out': 'abc\n',
    '2.in': 'abc\n',
    '2.ans': 'ABC\n',
    'goldenrun.json': '{ "ignoreCase": true }',
  });
  const copy = ['--', process.execPath, '-e', 'process.stdin.pipe(process.stdout)'];
  expect(await check(cwd, '.', ...copy)).toMatchObject({ passed: 2 });
  expect(await check(cwd, '.', '--no-ignore-case', ...copy)).toMatchObject({ passed: 1 });
});

testWith('python3')(
  'a mistake in a menu is told once, with a command that repeats it',
  async () => {
    const source = replaceOnce(example('solutions/faulty_chess_elo.py'), '4 - Exit', '4 - Exit ');
    const cwd = folderWith({ "it's mine.py": source });
    const words = ['check', 'chess-elo', '--solution', "it's mine.py", ...PATIENT];
    const { stdout } = await goldenrun(words, { cwd });
    expect(stdout.match(/mine.py:\d+ +After "4 - Exit": .* 1 space too many/g)).toHaveLength(1);
    expect(stdout).toMatch(/FAIL Wording in \d\d cases/);
    expect(stdout).not.toContain('\x1b');

    const again = await run(['sh', '-c', /Run it again: (.*)/.exec(stdout)[1]], { cwd });
    expect(again.stdout).toContain('Total: 0 passed, 1 failed');
  },
);

test('list names each program, and play runs one with its own flags', async () => {
  const { stdout } = await goldenrun(['list']);
  expect(stdout.match(/^\S+/gm)).toEqual(programs.map(({ name }) => name));
  const played = await goldenrun(['play', 'rock-paper-scissors', '--seed', '303'], {
    input: '1 R n',
  });
  expect(played).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('weapon: P\nYou lose!'),
  });
});

testWith('gcc')("a pair's very bytes pass, as they would with cmp", async () => {
  const cwd = folderWith({
    'a.in': Buffer.from('é\r\n', 'latin1'),
    'a.out': Buffer.from('3 é\r\n', 'latin1'),
    'a.c':
      '#include <stdio.h>\n#include <string.h>\nint main() { char s[9]; fgets(s, 9, stdin); printf("%zu %s", strlen(s), s); }',
  });
  expect((await check(cwd, '.', 'a.c')).passed).toBe(1);
});

test('--watch checks again after a save', async () => {
  const cwd = folderWith({ 's/a.transcript': 'Hi', 'a.js': 'console.log("Ho")' });
  const { child, soFar, ended } = start(
    built('goldenrun', 'check', 's', 'a.js', '--watch', '--verbose', ...PATIENT),
    { cwd },
  );
  await until(() => soFar.stdout.includes('0 passed'));
  writeTree(cwd, { 'a.js': 'console.log("Hi")' });
  await until(() => soFar.stdout.includes('1 passed'));
  child.kill('SIGINT');
  expect(await ended).toMatchObject({
    status: 130,
    stdout: expect.stringContaining('  - Hi\n  + Ho\n'),
  });
});

testWith('python3').each([
  ['open("Out.txt", "w").write("1")', 'passed'],
  ['pass', 'failed'],
])('beside a stale Out.txt, %s is %s for out.txt', async (line, status) => {
  const cwd = folderWith({
    'suite/a.transcript': '---\nwrites: {"out.txt": "want"}\n---\n',
    'suite/want': '1',
    'mine/a.py': line,
    'mine/Out.txt': '1',
  });
  expect((await check(cwd, 'suite', 'mine/a.py')).cases[0].status).toBe(status);
});

test('list shows points, visibility and answers, stated or inferred', async () => {
  const cwd = folderWith({
    'suite/a.transcript': '---\nanswers: ["2 km"]\npoints: 2\n---\n[12]\nYou ran 2 km',
    'suite/b.transcript': '---\nvisibility: hidden\n---\n[30]\nYou ran 5 km',
  });
  expect((await goldenrun(['list', 'suite'], { cwd })).stdout).toBe(
    'suite/a  2 points  visible  stated: "2 km"\nsuite/b  1 point   hidden   inferred: "5"\n',
  );
});

test("where a folder was given, the report and the step's summary name the file that ran", async () => {
  const cwd = folderWith({ 's/a.transcript': 'Hi', 'work/src/hi.js': 'console.log("Ho")' });
  const words = ['check', 's', '--solution', 'work', '--reporter', 'github', ...PATIENT];
  await goldenrun(words, { cwd, env: { GITHUB_STEP_SUMMARY: 'summary.md' } });
  expect(read(cwd, 'summary.md')).toContain('Ran src/hi.js.');
  expect((await check(cwd, 's', 'work/src/hi.js')).ran).toBeUndefined();
});
