// The bundled goldens, the examples and the planted faults get the verdicts that they get on Linux.
import { deepStrictEqual, match, ok, strictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { failuresOf } from '../../../core/judge/report/report';
import { check, goldenrun, PATIENT, run } from '../commands';
import { FAULTS, GREETING, GREETING_PY } from '../greeting-faults';
import { replaceOnce } from '../replace-once';
import { studentFolder, verdictsOf } from './student-folder';

for (const words of [
  [],
  ['chess-elo', 'solutions/ChessElo.java'],
  ['chess-elo', 'solutions/chess_elo.c'],
  ['rock-paper-scissors', 'solutions/RockPaperScissors.java'],
  ['rpsls', 'solutions/rpsls.cpp'],
  ['number-guess', 'number-guess/guess.py'],
  // It has files, writes, merged stderr, and both kinds of end.
  ['course/suite', '--solution', 'course/answers'],
]) {
  void test(`passes: check ${words.join(' ')}`, async () => {
    const report = await check('examples', ...words);
    deepStrictEqual(failuresOf(report), []);
    ok(report.passed > 0);
    if (words.length > 0) ok(!verdictsOf(report).includes('unseen'));
  });
}

for (const [cause, text, replacement, line, hint] of FAULTS) {
  void test(`${cause}: ${JSON.stringify(replacement)}`, async () => {
    const cwd = studentFolder({
      'a.transcript': GREETING,
      'hi.py': replaceOnce(GREETING_PY, text, replacement),
    });
    const [failure] = failuresOf(await check(cwd, '.', 'hi.py'));
    deepStrictEqual([failure?.cause, failure?.line], [cause, line]);
    ok(failure?.hint.includes(hint), failure?.hint);
  });
}

void test('the one file for students runs the example course', async () => {
  const cwd = studentFolder({});
  const suite = resolve('examples/course/suite');
  await goldenrun(['export', 'student', suite, '--out', 'check.js', ...PATIENT], { cwd });
  const { stdout } = await run([process.execPath, join(cwd, 'check.js')], {
    cwd: 'examples/course/answers',
  });
  match(stdout, /Total: 6 passed, 0 failed/);
});

void test('record keeps a written file and merged stderr without carriage returns', async () => {
  const cwd = studentFolder({
    'a.py': `import sys
print("Hi", file=sys.stderr)
with open("out.txt", "w") as out: print(input("N? "), file=out)
sys.exit(-1)`,
  });
  const flags = ['--solution', 'a.py', '--writes', 'out.txt', '--stderr', 'merged', ...PATIENT];
  await goldenrun(['record', 's/a.transcript', ...flags], { cwd, input: 'é\r\n' });
  match(
    readFileSync(join(cwd, 's/a.transcript'), 'utf8'),
    /^exit: 255\n[^\r]*---\nHi\nN\? \[é]\n$/m,
  );
  strictEqual(readFileSync(join(cwd, 's/a.expected/out.txt'), 'utf8'), 'é\n');
  deepStrictEqual(verdictsOf(await check(cwd, 's', 'a.py')), ['passed']);
});
