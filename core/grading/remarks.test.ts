import { AS_PAIR, trialsOn } from '../../scripts/testing/scripted';
import { assessTrials, explainTrials } from '../judge/outcome';
import { adviceOn } from './advice';
import { passRate } from './grade';
import { markFailure } from './marking';
import { remarksOn } from './remarks';

function outcomesOf(goldens, printed, circumstances) {
  const trials = trialsOn(goldens, (_, index) => printed[index], circumstances);
  const outcomes = explainTrials(trials, assessTrials(trials));
  return new Map(trials.map(({ testCase }, index) => [testCase, outcomes[index]]));
}

const sum = (a, b) => `Sum: ${a + b}`;
const larger = (a, b) => `Larger: ${Math.max(a, b)}`;
const isMultiple = (a, b) => (b % a ? 'It is not a multiple' : 'It is a multiple');

test.each([
  ['a fixed sum', sum, () => 'Sum: 8', true],
  ['a fixed sum in other words', sum, () => 'The total is 8', true],
  ['a fixed sum after an echo', sum, (a, b) => `${a} and ${b}. Sum: 8`, true],
  ['a fixed maximum', larger, () => 'Larger: 6', true],
  ['a fixed yes', isMultiple, () => 'It is a multiple', true],
  ['a difference', sum, (a, b) => `Sum: ${a - b}`, false],
  ['a zero every time', sum, () => 'Sum: 0', false],
  ['no answer at all', sum, () => 'Sum:', false],
  ['the second number', larger, (_, b) => `Larger: ${b}`, false],
  ['the right answer in other words', sum, (a, b) => `Total ${a + b}`, false],
])('whether %s is taken for a copied sample', (_, model, program, isCopied) => {
  const inputs = [
    [2, 6],
    [7, 5],
    [20, 3],
    [9, 4],
  ];
  const dialogues = (print) => inputs.map(([a, b]) => `A? [${a}]\nB? [${b}]\n${print(a, b)}\n`);
  const goldens = dialogues(model).map((text, at) =>
    at ? `---\nvisibility: hidden\n---\n${text}` : text,
  );
  expect(remarksOn(outcomesOf(goldens, dialogues(program)))).toEqual(
    isCopied ? ['Whatever was typed, it printed the answer of suite/0.'] : [],
  );
});

test.each([
  ['prompts', ['First? Second? 3\n', 'First? Second? 42\n'], true],
  ['a prompt on its own line, and a label', ['Numbers:\nSum: 3\n', 'Numbers:\nSum: 42\n'], true],
  ['prompts and wrong sums', ['First? Second? -1\n', 'First? Second? 38\n'], false],
  ['a blank line', ['\n3\n', '\n42\n'], false],
])('whether a class that fails pairs by %s is told of "match"', (_, printed, isTold) => {
  const outcomes = outcomesOf(['3\n', '42\n'], printed, { golden: AS_PAIR });
  const marks = [...outcomes].map(
    ([testCase, each]) => markFailure(testCase, each.failure, each).miss,
  );
  const grades = [{ marks }, { marks }, { marks }];
  expect(adviceOn(grades).join().includes('"match": "answers"')).toBe(isTold);
  expect(passRate(grades, 0).isSuspect).toBe(!isTold);
});

test('the locale is named where it is the cause, and a wide draw where a case fails by it', () => {
  const [[testCase, outcome]] = outcomesOf(['Sum: 1,5\n'], ['Sum: 1.5\n']);
  const failing = (reason) => ({
    ...outcome,
    failure: { ...outcome.failure, mistakes: [{ ...outcome.failure.mistakes[0], reason }] },
  });
  const { miss } = markFailure(testCase, failing('locale').failure, outcome);
  expect(adviceOn([{ marks: [miss] }])).toEqual([expect.stringContaining('set "locale"')]);
  expect(remarksOn(new Map([[testCase, failing('wide draw')]]))).toEqual([
    expect.stringContaining('2^32'),
  ]);
});
