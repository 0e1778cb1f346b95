import { judged } from '../../../scripts/testing/scripted';
import { pretty } from './pretty';

const reportOf = (failures) => ({
  passed: 0,
  failed: failures.length,
  leftOut: 0,
  cases: failures.map((failure, index) => ({
    ...failure,
    name: `sums/${index}`,
    file: `${index}.transcript`,
  })),
});

test('the wrong answer comes first, and each mistake of wording takes one line', () => {
  const suite = ['First? [40]\nSecond? [2]\nSum: 42', 'First? [1]\nSecond? [2]\nSum: 3'];
  const source = 'input("first? ")\ninput("Secnod? ")';
  const failures = [
    judged(suite, 'first? [40]\nSecnod? [2]\nSum: 38', { source }),
    {
      ...judged(suite.toReversed(), 'first? [1]\nSecnod? [2]\nSum: -1', { source }),
      instructorHint: 'Mind the sign.',
    },
  ];
  expect(pretty(reportOf(failures))).toBe(`FAIL Wrong answer in 2 cases: 0, 1
  golden    0.transcript:3
  typed     [40] [2]
  expected  Sum: 42
  got       Sum: 38
                 ^
  You print 38 where 42 is expected. (number)

FAIL Wording in 2 cases: 0, 1
  a.py:1  "first? " should be "First? " (letter-case)
  a.py:2  "Secnod? " should be "Second? " (spelling)

Your instructor's hint for 1: Mind the sign.

FAIL sums  0 of 2 passed: 1 wrong answer, 2 mistakes of wording
Total: 0 passed, 2 failed
`);
});

test('many mistakes still fit a screen', () => {
  const lines = Array.from(
    'abcdefghijklmnopqrstuvwxyz',
    (letter) => `Line ${letter.repeat(5)}`,
  ).join('\n');
  const text = pretty(reportOf([judged(lines, lines.toLowerCase())]));
  expect(text).toContain('And 14 more. Add --verbose');
  expect(text.split('\n').length).toBeLessThan(24);
});

test('a verdict that rests on prompts says what could not be seen', () => {
  const cases = [{ name: 'a/b', status: 'passed', waitsUnseen: true }];
  expect(pretty({ passed: 1, failed: 0, cases })).toContain('could not see the program wait');
});
