import { readdirSync } from 'node:fs';
import { check, goldenrun } from '../../scripts/testing/commands';
import { folderWith } from '../../scripts/testing/folders';
import { testWith } from '../../scripts/testing/needs';

testWith('python3')("nothing is written in the student's folder", async () => {
  const cwd = folderWith({ 'a.py': 'open("log.txt", "w"); print("Hi")', 'a.transcript': 'Hi\n' });
  expect((await check(cwd, 'a.transcript', '--solution', 'a.py')).passed).toBe(1);
  expect(readdirSync(cwd).sort()).toEqual(['a.py', 'a.transcript']);
});

testWith('gcc')('a compile error is shown once', async () => {
  const cwd = folderWith({ 'a.c': 'int main() { int x = ; }' });
  const { status, stdout } = await goldenrun(['check', 'chess-elo', '--solution', '.'], { cwd });
  expect(status).toBe(1);
  expect(stdout.match(/a\.c:1:\d+: error/g)).toHaveLength(1);
});

test.each([
  [{ 'Hi.java': 'class Hi { void main() {} }' }, /needs javac.*apt install default-jdk/],
  [{ 'hi.c': 'int main() {}' }, /needs gcc.*apt install build-essential/],
  [{ 'hi.py': 'input()' }, /needs python3.*python\.org/],
  [{ 'hi.rb': 'puts 1' }, /no source file in a language that goldenrun builds/],
  [{ 'a.py': 'input()', 'b.py': 'input()' }, /Several files could start the program: a.py, b.py/],
])('with no tools, case %# exits with 2 and says %s', async (files, message) => {
  const options = { cwd: folderWith(files), env: { PATH: '' } };
  expect(await goldenrun(['check', 'rpsls', '--solution', '.'], options)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});

testWith('python3')('every feed compares in full', async () => {
  const goldens = ['pipe', 'prompts', 'turns'].flatMap((feed) => [
    [`suite/${feed}-1.transcript`, `---\nfeed: ${feed}\n---\nHi\nN? [7]\nGot 7\n`],
    [`suite/${feed}-2.transcript`, `---\nfeed: ${feed}\n---\nN? [7]\nGot 7\n`],
  ]);
  const cwd = folderWith({
    ...Object.fromEntries(goldens),
    'a.py': 'print("Hi")\nprint("Got", input("N? "))',
  });
  const { cases } = await check(cwd, 'suite', 'a.py');
  expect(cases.map(({ cause, status }) => cause ?? status)).toEqual(
    Array(3).fill(['passed', 'extra-output']).flat(),
  );
});
