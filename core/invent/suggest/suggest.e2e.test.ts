import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { check, goldenrun } from '../../../scripts/testing/commands';
import { folderWith, read, type FolderContents } from '../../../scripts/testing/folders';
import { testWith } from '../../../scripts/testing/needs';

const test = testWith('python3', 'linux');
const inSandbox = testWith('python3', 'linux', 'bwrap');

const ASK = 'a, b, c = [int(input("N? ")) for _ in range(3)]\n';
const MEDIAN = `${ASK}print("Median:", sorted([a, b, c])[1])`;
const BANK = `balance = 0
while (choice := input("d, w or q? ")) != "q":
    if choice == "d":
        balance += int(input("Deposit? "))
    elif choice == "w":
        while (amount := int(input("Withdraw? "))) > balance:
            print("Too much.")
        balance -= amount
print("Balance:", balance)`;

/** A suite in lab/ with a golden for each of `inputs`, whose lines are joined by spaces. */
async function labOf(model: string, inputs: string[], more: FolderContents = {}): Promise<string> {
  const typed = inputs.map((lines, at) => [
    `lab/${at}.transcript`,
    lines.replace(/(\S+) ?/g, '[$1]\n'),
  ]);
  const cwd = folderWith({
    'model.py': model,
    'goldenrun.json': '{ "model": "model.py", "timeout": 120 }',
    ...Object.fromEntries(typed),
    ...more,
  });
  expect((await goldenrun(['update', 'lab'], { cwd })).status).toBe(0);
  return cwd;
}

const suggest = (cwd: string, ...words: string[]) =>
  goldenrun(['suggest', '--save', 'new', '--seed', '1', '--runs', '40', ...words], { cwd });
const filesIn = (...folder: string[]): string[] =>
  readdirSync(join(...folder)).map((name) => read(...folder, name));

inSandbox('a class shows what the suite misses, and the suite is left alone', async () => {
  const cwd = await labOf(MEDIAN, ['1 2 3', '9 4 6', '7 8 5'], {
    'class/right/m.py': `${ASK}print("Median:", a + b + c - max(a, b, c) - min(a, b, c))`,
    'class/ties/m.py': `${ASK}print("Median:", a if b < a < c or c < a < b else b if a < b < c or c < b < a else c)`,
    'class/failing/m.py': `${ASK}print("Median:", a)`,
    'class/empty/notes.txt': 'Sorry.',
  });
  const before = filesIn(cwd, 'lab');
  const { stdout } = await suggest(cwd, 'lab', 'class');
  expect(stdout).toContain('Of 4 submissions, the suite passes 2 today. The new cases fail 1');
  expect(stdout).toContain('Fails 1: ties\n');
  expect(filesIn(cwd, 'lab')).toEqual(before);
  expect(await check(cwd, 'new', '--solution', 'class/right')).toMatchObject({ passed: 1 });
  expect(await check(cwd, 'new', '--solution', 'class/ties')).toMatchObject({ failed: 1 });
});

inSandbox('a submission cannot see the model', async () => {
  const cwd = await labOf(MEDIAN, ['1 2 3']);
  const copier = `exec(open(${JSON.stringify(join(cwd, 'model.py'))}).read())`;
  const { stdout } = await suggest(cwd, 'lab', folderWith({ 'a/m.py': copier }), '--runs', '1');
  expect(stdout).toContain('the suite passes 0 today');
});

inSandbox('it finds its way through a menu that asks again', async () => {
  const cwd = await labOf(BANK, ['d 50 q', 'd 80 w 90 30 q'], {
    'class/edge/m.py': BANK.replace('> balance', '>= balance'),
    'class/twice/m.py': BANK.replace('balance +=', 'balance ='),
  });
  expect((await suggest(cwd, 'lab', 'class', '--runs', '200')).stdout).toContain('fail 2 of those');
  expect((await check(cwd, 'new')).failed).toBe(0);
});

inSandbox(
  'at a numbered menu it joins turns, and types a word where the model asks again',
  async () => {
    const model = `total = 9
while (choice := input("Choice? ")) != "4":
    if not choice.isdigit(): print("Type a number.")
    elif choice == "1": print("Total:", total)
    elif choice == "2": total -= int(input("Take? "))`;
    // By chance, each golden's first number says how many follow.
    const cwd = await labOf(model, ['1 4', '2 5 4'], {
      'class/forgets/m.py': model.replace('total -=', '_ ='),
      'class/trusts/m.py': model.replace('not choice.isdigit()', 'int(choice) is None'),
    });
    expect((await suggest(cwd, 'lab', 'class', '--runs', '80')).stdout).toContain(
      'fail 2 of those',
    );
  },
);

inSandbox('under "match: answers" a case gets its own, and other words fail nobody', async () => {
  const stating = (answer: string, typed: string): string =>
    `---\nanswers: ["${answer}"]\n---\n${typed.replace(/(\d) ?/g, '[$1]\n')}`;
  const cwd = await labOf(MEDIAN, [], {
    'goldenrun.json': '{ "model": "model.py", "match": "answers", "timeout": 120 }',
    'lab/a.transcript': stating('2', '1 2 3'),
    'lab/b.transcript': stating('6', '9 4 6'),
    'class/worded/m.py': MEDIAN.replace('Median:', 'The middle one is'),
    'class/ties/m.py': `${ASK}print(a if b < a < c or c < a < b else b if a < b < c or c < b < a else c)`,
  });
  const { stdout } = await suggest(cwd, 'lab', 'class');
  expect(stdout).toContain('the suite passes 2 today. The new cases fail 1');
  expect(filesIn(cwd, 'new').join()).toMatch(/answers: \["(\d+)"\]\n.*Median: \1\n$/s);
  expect(await check(cwd, 'new', '--solution', 'class/worded')).toMatchObject({ failed: 0 });
  expect(await check(cwd, 'new', '--solution', 'class/ties')).toMatchObject({ passed: 0 });
});

inSandbox.each(['exact', 'answers'])(
  'a pair is judged by its own text, with match %s',
  async (match) => {
    const cwd = await labOf('print(int(input()) * 2)', [], {
      'goldenrun.json': JSON.stringify({ model: 'model.py', match, timeout: 120 }),
      'lab/1.in': '4\n',
      'lab/1.out': '8',
      'class/right/m.py': 'print(2 * int(input()))',
      'class/square/m.py': 'print(int(input()) ** 2 // 2)',
    });
    expect((await suggest(cwd, 'lab', 'class', '--runs', '10')).stdout).toContain(
      'Fails 1: square\n',
    );
  },
);

test("with no class it picks at most ten cases, among them the model's boundary", async () => {
  const model = 'print("Pass" if int(input("Mark? ")) >= 57 else "Fail")';
  const cwd = await labOf(model, ['20', '90']);
  await suggest(cwd, 'lab', '--runs', '100');
  expect(filesIn(cwd, 'new').length).toBeLessThanOrEqual(10);
  expect(filesIn(cwd, 'new').join('')).toContain('Mark? [57]\nPass\n');
});

test.each([
  ['nothing for it', 'print(sum(range(int(input()))))', ['3', '7'], false],
  ['a message', 'print("Odd" if int(input()) in range(1, 9999) else "Refused")', ['3', '7'], true],
  ['a branch', 'n = int(input())\nif n < 0: n = -n\nprint(n * 2)', ['3', '7'], true],
  ['a choice of numbers', MEDIAN, ['1 2 3', '9 4 6'], true],
])('a negative number, where the model has %s', async (_, model, inputs, isOffered) => {
  const cwd = await labOf(model, inputs);
  await suggest(cwd, 'lab');
  expect(filesIn(cwd, 'new').join().includes('[-')).toBe(isOffered);
});

inSandbox('programs that hang are exposed, or left out if they hang on a golden', async () => {
  const hanging = MEDIAN.replace('print', 'while len({a, b, c}) < 3: pass\nprint');
  const cwd = await labOf(MEDIAN, ['1 2 3', '9 4 6'], {
    'goldenrun.json': '{ "model": "model.py", "timeout": 3 }',
    'class/a/m.py': hanging,
    'class/b/m.py': hanging,
    'class/always/m.py': 'while True: pass',
  });
  const { stdout } = await suggest(cwd, 'lab', 'class');
  expect(stdout).toContain('the suite passes 2 today. The new cases fail 2');
});

test('an input on which the model crashes or does not end is dropped', async () => {
  const model = 'n = int(input())\nassert n % 2\nwhile n == 5: pass\nprint(n)';
  const cwd = await labOf(model, ['3', '7']);
  await suggest(cwd, 'lab');
  const { passed, failed } = await check(cwd, 'new', '--timeout', '20');
  expect([passed > 0, failed]).toEqual([true, 0]);
});

test("a case made from a hidden golden's lines is hidden", async () => {
  const cwd = await labOf('print(len(input()))', ['abc'], {
    'lab/secret.transcript': '---\nvisibility: hidden\n---\n[Zyzzyva Zyzzyva]\n',
  });
  await suggest(cwd, 'lab');
  const telling = filesIn(cwd, 'new').filter((text) => /yzz|zyv/.test(text));
  expect(telling).not.toEqual([]);
  for (const text of telling) expect(text).toContain('visibility: hidden');
});

test('pairs give pairs, hidden ones in a hidden folder, and nothing is overwritten', async () => {
  const cwd = await labOf('print(int(input()) * 2)', [], {
    'lab/1.in': '4\n',
    'lab/goldenrun.json': '{ "inherit": true, "visibility": "hidden" }',
    'new/hidden/suggested-1.in': '8\n',
    'new/hidden/suggested-1.out': '16\n',
  });
  await suggest(cwd, 'lab', '--runs', '5');
  expect(read(cwd, 'new/hidden/suggested-1.in')).toBe('8\n');
  expect(read(cwd, 'new/hidden/goldenrun.json')).toContain('"visibility":"hidden"');
  expect(existsSync(join(cwd, 'new/hidden/suggested-2.out'))).toBe(true);
  expect((await check(cwd, 'new')).failed).toBe(0);
});

test('a case keeps its data files, and gets its own expected file', async () => {
  const model = 'open("out.txt", "w").write(open("in.txt").read() * int(input("Times? ")))';
  const cwd = await labOf(model, [], {
    'lab/in.txt': 'x\n',
    'lab/out.txt': '',
    'lab/a.transcript': '---\nfiles: ["in.txt"]\nwrites: ["out.txt"]\n---\nTimes? [2]\n',
  });
  await suggest(cwd, 'lab', '--runs', '5');
  const { passed, failed } = await check(cwd, 'new');
  expect([passed > 0, failed]).toEqual([true, 0]);
});

test('a reference gives goldens that reach each of its lines', async () => {
  const cwd = folderWith({
    'coin.mjs': `export default { random: true, *run(io) {
      while ((yield* io.askLine('Call? ', { valid: ['h'], invalid: ['x'] })) !== 'h') io.println('Type h.');
      io.println(io.random.draw(20) ? 'You lose.' : 'You win.');
    } };`,
  });
  await suggest(cwd, 'coin.mjs');
  for (const line of ['Type h.', 'You lose.', 'You win.'])
    expect(filesIn(cwd, 'new').join('')).toContain(line);
  expect((await check(cwd, 'new')).failed).toBe(0);
});

test("a reference's board needs no case for each of its rows", async () => {
  const cwd = folderWith({
    'board.mjs': `export default { random: true, *run(io) {
      io.println([1, 2, 3, 4].map(() => ['ace', 'king', 'jack'][io.random.draw(3)]).join(' | '));
    } };`,
  });
  expect((await suggest(cwd, 'board.mjs')).stdout).toContain('Saved 1 case ');
});

test('fuzz points here where only answers count, and saves nothing', async () => {
  const cwd = folderWith({ 'lab/goldenrun.json': '{ "match": "answers" }', 'a.py': 'print(1)' });
  const { status, stderr } = await goldenrun(['fuzz', 'rpsls', 'a.py', '--save', 'lab'], { cwd });
  expect([status, readdirSync(join(cwd, 'lab'))]).toEqual([2, ['goldenrun.json']]);
  expect(stderr).toContain('Use goldenrun suggest');
});

test('a wrong path of submissions is refused before any input is tried', async () => {
  expect(await suggest(await labOf(MEDIAN, ['1 2 3']), 'lab', 'clas')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('no folder or zip "clas"'),
  });
});

test('it says why a suite that types nothing gets no suggestion', async () => {
  const cwd = await labOf('print(1)', [], { 'lab/a.transcript': '1\n' });
  expect((await suggest(cwd, 'lab')).stdout).toContain('suggest changes only typed lines');
});

test.each([
  ['has no model answer', { 'goldenrun.json': '{}' }, 'new'],
  ['The model answer model.py fails', { 'model.py': 'print(input() * 2)' }, 'new'],
  ['is in the suite', {}, 'lab/new'],
  ['is a file', {}, 'model.py'],
])('it refuses with "%s"', async (said, files, save) => {
  const cwd = folderWith({
    'model.py': 'print(input())',
    'goldenrun.json': '{ "model": "model.py", "timeout": 120 }',
    'lab/a.transcript': '[1]\n1\n',
    ...files,
  });
  expect(await suggest(cwd, 'lab', '--save', save)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(said),
  });
});
