import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { check } from '../../scripts/testing/commands';
import { example, folderWith, PROJECT } from '../../scripts/testing/folders';
import { testWith, toolsFor } from '../../scripts/testing/needs';
import { replaceOnce } from '../../scripts/testing/replace-once';

for (const [suite, file] of [
  ['chess-elo', 'ChessElo.java'],
  ['rock-paper-scissors', 'RockPaperScissors.java'],
  ['rpsls', 'rpsls.cpp'],
  ['chess-elo', 'chess_elo.c'],
]) {
  testWith(...toolsFor(file))(`the example ${file} passes, replica goldens left out`, async () => {
    const report = await check(PROJECT, suite, '--solution', `examples/solutions/${file}`);
    expect(report.failed).toBe(0);
    expect(report.leftOut).toBeGreaterThan(0);
    expect(report.passed + report.leftOut).toBe(
      readdirSync(join(PROJECT, 'transcripts', suite)).filter((name) =>
        name.endsWith('.transcript'),
      ).length,
    );
  });
}

testWith('g++')("an rpsls solution may print the starter's banners", async () => {
  const padded = (indent, text) => (' '.repeat(indent) + text).padEnd(40);
  const source = example('solutions/rpsls.cpp')
    .replace(/ +EECS 183(?=\\n)/, padded(15, 'EECS 183'))
    .replace(/ {8}Rock-Paper-Scissors(?=\\n)/, padded(10, 'Rock-Paper-Scissors'))
    .replace(/ +Thanks for playing/, padded(11, 'Thanks for playing'))
    .replace(/ {8}Rock-Paper-Scissors!/, padded(10, 'Rock-Paper-Scissors!'));
  const files = { 'rps.cpp': replaceOnce(source, 'return 0;', 'cout << endl;') };
  expect((await check(folderWith(files), 'rpsls', '--solution', 'rps.cpp')).failed).toBe(0);
});

testWith('javac')(
  'a program that starts slowly, or prompts after a long timer, is waited for',
  async () => {
    const slow = {
      'A.java': `class A { public static void main(String[] a) throws Exception {
      Thread.sleep(3000); System.out.print("N? "); System.out.println("Got " + new java.util.Scanner(System.in).next()); } }`,
      'a.js':
        'const io = require("readline").createInterface(process.stdin, process.stdout); setTimeout(() => io.question("N? ", (n) => { console.log("Got", n); io.close(); }), 2800);',
    };
    const cwd = folderWith({ 'a.transcript': 'N? [7]\nGot 7\n', ...slow });
    const reports = await Promise.all(Object.keys(slow).map((file) => check(cwd, '.', file)));
    expect(reports.map(({ passed }) => passed)).toEqual([1, 1]);
  },
);
