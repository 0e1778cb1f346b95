import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { check, goldenrun, PATIENT } from '../testing/commands';
import { example, folderWith, PROJECT } from '../testing/folders';
import { testWith, toolsFor } from '../testing/needs';
import { replaceOnce } from '../testing/replace-once';

const fuzz = (cwd, ...args) => goldenrun(['fuzz', '--seed', '1', ...PATIENT, ...args], { cwd });
const shrunkTo = (stdout) => /shrunk to .*?: (.*)/.exec(stdout)[1];

for (const [program, file] of [
  ['chess-elo', 'solutions/ChessElo.java'],
  ['rock-paper-scissors', 'solutions/RockPaperScissors.java'],
  ['rpsls', 'solutions/rpsls.cpp'],
  ['number-guess/reference.mjs', 'number-guess/guess.py'],
]) {
  testWith(...toolsFor(file))(`accuses no correct solution: ${file}`, async () => {
    const result = await fuzz(
      join(PROJECT, 'examples'),
      program,
      '--solution',
      file,
      '--runs',
      '30',
    );
    expect(result).toMatchObject({
      status: 0,
      stdout: 'No difference in 30 dialogues (seed 1).\n',
    });
  });
}

testWith('javac')(
  'a fault in one operation shrinks to four lines, which check replays',
  async () => {
    const correct = example('solutions/ChessElo.java');
    const cwd = folderWith({
      'bad/ChessElo.java': replaceOnce(
        correct,
        'update(elo, best, 1)',
        'update(elo, Math.max(best, elo), 1)',
      ),
      'good/ChessElo.java': correct,
    });
    const { status, stdout } = await fuzz(cwd, 'chess-elo', '--solution', 'bad', '--save', 'found');
    expect(status).toBe(1);
    expect(stdout).toContain('(seed 1)');
    expect(shrunkTo(stdout)).toMatch(/^\[3\] \[\d\d-\d\d\] \[4\] \[y\]$/);
    expect(readdirSync(join(cwd, 'found'))).toEqual(['fuzz-1.transcript']);
    expect((await check(cwd, 'found', '--solution', 'bad')).cases[0].cause).toBe('number');
    expect((await check(cwd, 'found', '--solution', 'good')).passed).toBe(1);
  },
);

testWith('javac')("a random solution's fault shrinks too", async () => {
  const source = replaceOnce(example('solutions/RockPaperScissors.java'), '.toUpperCase()', '');
  const cwd = folderWith({ 'RockPaperScissors.java': source });
  const { stdout } = await fuzz(cwd, 'rock-paper-scissors', '--solution', '.');
  expect(shrunkTo(stdout)).toMatch(/^\[1\] \[[rps]\] \[n\]$/);
});

testWith('javac')('what only a warm JVM gets wrong is no fault', async () => {
  const cwd = folderWith({
    'r.mjs': "export default { *run(io) { io.println(yield* io.askLine('', { valid: ['1'] })); } }",
    'Main.java': `class Main { public static void main(String[] a) {
      System.out.println(new java.util.Scanner(System.in).nextInt() * (new Error().getStackTrace().length > 2 ? 0 : 1));
    } }`,
  });
  expect((await fuzz(cwd, 'r.mjs', 'Main.java', '--runs', '2')).status).toBe(0);
});
