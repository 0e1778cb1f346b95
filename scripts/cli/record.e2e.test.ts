import { readdirSync } from 'node:fs';
import { built, check, goldenrun, PATIENT, start, until } from '../testing/commands';
import { folderWith, PROJECT, read, writeTree } from '../testing/folders';
import { GREETING, GREETING_PY } from '../testing/greeting-faults';
import { testWith } from '../testing/needs';

const RECORDED = `---\nsource: recorded\n---\n${GREETING}`;
const RECORD_HI = ['record', 'a.transcript', '--solution', 'hi.py', ...PATIENT];

test("piped input under the handout's seed gives the handout's sample", async () => {
  const sample = read(PROJECT, 'transcripts/rock-paper-scissors/handout-sample.transcript');
  const input = Array.from(sample.matchAll(/\[(.*)\]$/gm), ([, line]) => `${line}\r\n`).join('');
  const cwd = folderWith();
  const words = ['record', 'new/a.transcript', '--program', 'rock-paper-scissors', '--seed', '303'];
  expect((await goldenrun(words, { cwd, input })).status).toBe(0);
  expect(read(cwd, 'new/a.transcript')).toBe(sample.replace('handout', 'recorded'));
});

test('with no seed it chooses one, so that the recording replays', async () => {
  const cwd = folderWith();
  const input = `21 ${'R '.repeat(21)}n\n`;
  await goldenrun(['record', 'a.transcript', '--program', 'rock-paper-scissors'], { cwd, input });
  expect((await check(cwd, 'a.transcript')).passed).toBe(1);
});

testWith('python3', 'linux')('records a model answer from piped input', async () => {
  const cwd = folderWith({ 'hi.py': GREETING_PY });
  const { stderr } = await goldenrun(RECORD_HI, { cwd, input: 'Ada\n35\nspare\n' });
  expect(read(cwd, 'a.transcript')).toBe(RECORDED);
  expect(stderr).toContain('without reading 1 line');
});

testWith('python3', 'linux')('records a live dialogue, showing each prompt in time', async () => {
  const cwd = folderWith({ 'hi.py': GREETING_PY });
  const { child, soFar, ended } = start(built('goldenrun', ...RECORD_HI), { cwd });
  for (const [prompt, line] of [
    ['Name? ', 'Ada\n'],
    ['Age? ', '35\n'],
  ]) {
    await until(() => soFar.stdout.endsWith(prompt));
    child.stdin.write(line);
  }
  expect((await ended).status).toBe(0);
  expect(read(cwd, 'a.transcript')).toBe(RECORDED);
});

testWith('python3')('a crash is not recorded, and what was typed is given back', async () => {
  const cwd = folderWith({ 'hi.py': GREETING_PY });
  expect(await goldenrun(RECORD_HI, { cwd, input: 'Ada\nold\n' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('You typed: [Ada] [old]'),
  });
  expect(readdirSync(cwd)).toEqual(['hi.py']);
});

test('never overwrites a file', async () => {
  const cwd = folderWith({ 'a.transcript': 'mine' });
  const words = ['record', 'a.transcript', '--program', 'chess-elo'];
  expect((await goldenrun(words, { cwd, input: '4\ny\n' })).status).toBe(2);
  expect(read(cwd, 'a.transcript')).toBe('mine');
});

testWith('python3')(
  'records a pasted sample with its data and written files, which update then follows',
  async () => {
    const source =
      'open("out.txt", "w").write(open(input("File? ")).read().upper())\nprint("Saved.")';
    const cwd = folderWith({
      'a.py': source,
      'data/in.txt': 'hi\n',
      'sample.txt': 'File? in.txt\nSaved.\n',
    });
    const flags = ['--from', 'sample.txt', '--files', 'data/in.txt', '--writes', 'out.txt'];
    await goldenrun(['record', 's/a.transcript', '--solution', 'a.py', ...flags, ...PATIENT], {
      cwd,
    });
    expect(read(cwd, 's/a.transcript')).toContain(
      'files: ["../data/in.txt"]\nwrites: {"out.txt":"a.expected/out.txt"}\n---\nFile? [in.txt]\n',
    );
    expect(read(cwd, 's/a.expected/out.txt')).toBe('HI\n');

    writeTree(cwd, { 'data/in.txt': 'ho\n' });
    expect((await check(cwd, 's', 'a.py')).cases).toMatchObject([{ written: 'out.txt' }]);
    await goldenrun(['update', 's', '--solution', 'a.py', ...PATIENT], { cwd });
    expect(read(cwd, 's/a.expected/out.txt')).toBe('HO\n');
  },
);

testWith('python3').each([
  ['import time; print("At", time.time(), "s")', 'At {any} s'],
  ['input("Go? ")', 'would test nothing'],
  ['print(*{"pear", "fig", input()})', 'the order of a set'],
])('of %s it says: %s', async (source, doubt) => {
  const cwd = folderWith({ 'hi.py': source });
  expect((await goldenrun(RECORD_HI, { cwd, input: 'go\n' })).stderr).toContain(doubt);
});
