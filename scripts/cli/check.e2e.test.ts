import { programs } from '../../programs';
import { check, goldenrun, PATIENT, run } from '../testing/commands';
import { example, folderWith, PROJECT, read } from '../testing/folders';
import { testWith } from '../testing/needs';
import { replaceOnce } from '../testing/replace-once';

const SAMPLE = read(PROJECT, 'transcripts/chess-elo/handout-sample.transcript');
const edited = (text, replacement) => replaceOnce(SAMPLE, text, replacement);
const THANKS = 'Using the Chess Elo Calculator!';

test('with no suite it checks every program by name, from any folder', async () => {
  const { status, stdout } = await goldenrun(['check', '--in-process'], { cwd: folderWith() });
  expect(status).toBe(0);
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
    expect(stdout).toMatch(/FAIL Wording in 15 cases/);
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
