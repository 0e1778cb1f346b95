import { AS_PAIR, judged } from '../../../scripts/testing/scripted';

const golden = (answers, dialogue) => `---\nanswers: ${JSON.stringify(answers)}\n---\n${dialogue}`;
const RUNS = [golden(['2 km'], 'Minutes? [12]\nYou ran 2 km'), golden(['5 km'], '? [30]\n5 km')];
const MARKS = [golden(['Pass'], 'Mark? [70]\nPass'), golden(['Fail'], 'Mark? [10]\nFail')];
const SQUARES = [golden(['9', '12'], '[3]\n9 and 12'), golden(['1', '4'], '[1]\n1 and 4')];
const PRIMES = [golden(['prime'], '[7]\n7 is prime'), golden(['composite'], '[8]\n8 is composite')];
const LARGER = [golden(['9'], '[9]\n[4]\nLarger: 9'), golden(['8'], '[3]\n[8]\nLarger: 8')];
const LONGER = [golden(['pear'], '[pear fig]\npear')];
const FACTORIAL = [golden(['1'], '[1]\nFactorial: 1')];
const byAnswers = { settings: { match: 'answers' } };

describe('stated answers', () => {
  test.each([
    ['Distance: 2 km', 'presentation'],
    ['You ran 2 miles', 'answer'],
  ])('settle %j as %s', (line, kind) => {
    const { mistakes } = judged(RUNS, `Minutes? [12]\n${line}`);
    expect(mistakes.map((each) => [each.kind, each.doubtful])).toEqual([[kind, undefined]]);
  });

  test('must be in their golden, as whole words and numbers', () => {
    expect(() => judged(golden(['2 k'], '[1]\n2 km'), '')).toThrow('"2 k" is not in this golden');
  });
});

describe('match: answers', () => {
  test.each([
    [RUNS, 'Hello!\nHow long? [12]\nThat makes 2 km, well done.'],
    [MARKS, 'Pass or Fail? [70]\nResult: Pass'],
    [[MARKS[0], ...MARKS], '[70]\nPass\nWell done, you Pass'],
    [MARKS, 'You may Pass or Fail.\n[70]\nPass'],
    [SQUARES, '[3]\nArea: 9\nPerimeter: 12'],
    [PRIMES, '[7]\n7 is a prime, no doubt'],
    [PRIMES, '[7]\nNo divisors: 7 is prime, not composite'],
    [PRIMES, '[7]\nPrime or not: prime'],
    [MARKS, '[70]\nPass\nYou passed!'],
    [MARKS, '[70]\nPass\nBelow 50 you would fail.'],
    [LARGER, '[9]\n[4]\nThe larger of 9 and 4 is 9'],
    [LARGER, '[9]\n[4]\n9 is larger than 4 by 5'],
    [LARGER, '[9]\n[4]\nLarger: 9, smaller: 4, sum: 13'],
    [LARGER, '[9]\n[4]\nYou typed 9 and 4.\n9 is larger than 4.'],
    [LARGER, '[9]\n[4]\n9 is larger than 4, and their sum is 13'],
    [FACTORIAL, '[1]\nThe factorial of 1 is 1'],
  ])('passes free wording %#', (goldens, did) => {
    expect(judged(goldens, did, byAnswers)).toBeUndefined();
  });

  test.each([
    [RUNS, '[12]\n12 km', 'lacks the answer "2 km"'],
    [RUNS, '[12]\n2.5 km', 'lacks the answer "2 km"'],
    [RUNS, '[12]\n-2 km', 'lacks the answer "2 km"'],
    [MARKS, '[70]\nPassed', 'lacks the answer "Pass"'],
    [MARKS, 'Pass or Fail? [70]\nDone', 'lacks the answer "Pass"'],
    [MARKS, '[70]\nPass\nFail', '"Fail", which is the answer to another case'],
    [SQUARES, '[3]\n12 and 9', 'not in its order'],
    [PRIMES, '[7]\n7 is not prime', 'denies'],
    [PRIMES, "[7]\n7 isn't a prime", 'denies'],
    [PRIMES, '[7]\n7 is non-prime', 'denies'],
    [PRIMES, '[7]\n7 is prime: False', 'denies'],
    [MARKS, '[70]\nYou did not Pass', 'denies'],
    [RUNS, '[12]\nThat is not 2 km', 'denies'],
    [MARKS, '[70]\nPass\nFailed', 'another case'],
    [MARKS, '[70]\nPass\nYou have failed!', 'another case'],
    [MARKS, '[70]\nPass\nResult: FAIL', 'another case'],
    [LARGER, '[9]\n[4]\nThe larger of 9 and 4 is 4', 'repeats what was typed'],
    [LARGER, '[9]\n[4]\nA = 9\nB = 4\nLarger: 4', 'repeats what was typed'],
    [LARGER, '[9]\n[4]\nmax(9, 4) = 13', 'repeats what was typed'],
    [LONGER, '[pear fig]\nOf pear and fig, fig is longer', 'repeats what was typed'],
    [FACTORIAL, '[1]\nThe factorial of 1 is 0', 'repeats what was typed'],
  ])('fails %#', (goldens, did, hint) => {
    expect(judged(goldens, did, byAnswers).hint).toContain(hint);
  });

  test('fails a crash after the right answer', () => {
    const run = { exitCode: 1, stderr: 'Traceback (most recent call last):\nValueError: x' };
    expect(judged(MARKS, '[70]\nPass', { ...byAnswers, run }).cause).toBe('crash');
  });

  test('does not fuse a prompt with the answer of a pair', () => {
    const pair = { ...byAnswers, golden: AS_PAIR };
    expect(judged('[7]\nodd', 'Type a number[7]\nodd', pair)).toBeUndefined();
  });

  test('never rests on an inferred answer', () => {
    expect(() => judged('[1]\n2', '[1]\n2', byAnswers)).toThrow('states no answers');
  });

  test("takes a pair's lines for its answers", () => {
    const pair = { ...byAnswers, golden: AS_PAIR };
    expect(judged('[3]\n9\n12', '[3]\nArea 9, perimeter 12', pair)).toBeUndefined();
    expect(judged('[3]\n9\n12', '[3]\nArea 9', pair).hint).toContain('"12"');
  });
});

test.each([
  ['[1]\nb\na\nNext? [2]\nc', true],
  ['[1]\nc\na\nNext? [2]\nb', false],
  ['[1]\na\na\nNext? [2]\nc', false],
])('ignoreLineOrder on %j passes: %s', (did, passes) => {
  const failure = judged('---\nignoreLineOrder: true\n---\n[1]\na\nb\nNext? [2]\nc', did);
  expect(failure === undefined).toBe(passes);
});
