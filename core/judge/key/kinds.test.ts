import { BUNDLED_SUITES } from '../../../scripts/paths';
import { judged, reportOn } from '../../../scripts/testing/scripted';
import { findGoldens } from '../../suite/find-goldens';
import { formatTranscript } from '../transcript/format';
import { isOnlyPresentation } from '../explain/mistake';

const SUITES = {
  sums: ['First? [1]\nSecond? [2]\nSum: 3', 'First? [40]\nSecond? [2]\nSum: 42'],
  parity: ['N? [1]\nIt is odd.', 'N? [2]\nIt is even.', 'N? [7]\nIt is odd.'],
  primes: ['N? [7]\n7 is prime', 'N? [8]\n8 is not prime'],
  marks: ['M? [80]\nThe grade is B', 'M? [70]\nThe grade is C'],
  square: ['S? [3]\nArea: 9\nPerimeter: 12', 'S? [5]\nArea: 25\nPerimeter: 20'],
  shout: ['[hello you]\nHELLO YOU', '[bye]\nBYE'],
  stars: ['[2]\n *\n**', '[1]\n*'],
  mean: ['[1 2]\n1.50', '[2 2]\n2.00'],
  menu: ['Go? [y]\nAmount? [1]\nOk 1', 'Go? [n]\nSure? [y]\nOk 0'],
  guess: [
    '? [9]\nToo high\n? [1]\nToo low\n? [5]\nTries: 3',
    '? [2]\nToo low\n? [8]\nToo high\n? [7]\nToo high\n? [5]\nTries: 4',
  ],
  loop: ['N? [3]\nSquare: 9\nN? [0]\nBye', 'N? [4]\nSquare: 16\nN? [x]\nNot a number'],
  verdicts: ['[3]\nAnn: PASS\nBo: FAIL\nCy: PASS', '[2]\nDi: FAIL\nEd: PASS'],
  pairs: ['[1]\n1 is odd here\n2 is even here', '[5]\n5 is odd here\n6 is even here'],
  replies: ['[a]\nyes\nno\nno', '[b]\nno\nyes\nyes\nyes'],
  money: ['[7]\nBalance: $70', '[8]\nBalance: $80'],
  divisors: [
    '[6]\nThe divisors of 6 are: [1, 2, 3, 6]{eol}',
    '[7]\nThe divisors of 7 are: [1, 7]{eol}',
  ],
  lone: ['[1]\nDivisors of 1: [1]{eol}', '[4]\nDivisors of 4: [1, 2, 4]{eol}'],
  reversed: [
    'Enter a line: [my cat sleeps]\nReversed: sleeps cat my',
    'Enter a line: [what a day]\nReversed: day a what',
    'Enter a line: [a big dog]\nReversed: dog big a',
    'Enter a line: [hello]\nReversed: hello',
  ],
  shortened: [
    'Enter a line: [my cat sleeps here]\nStart: my cat sleeps',
    'Enter a line: [what a fine day]\nStart: what a fine',
    'Enter a line: [hello you]\nStart: hello',
  ],
  extremes: ['[7 2 10]\nMaximum is 10\nMinimum is 2', '[9 3 1]\nMaximum is 9\nMinimum is 1'],
  alone: ['N? [1]\nThe cat has 4 legs'],
};

test.each([
  ['sums', 'Enter a number: [1]\nAnother: [2]\nThe total is 3'],
  ['sums', '[1]\n[2]\n3'],
  [
    'sums',
    'Number 1: [1]\nNumber 2: [2]\n1 plus 2 makes 3.0',
    'input("Number 1: "); input("Number 2: "); print(f"{a} plus {b} makes {c}")',
  ],
  ['sums', 'Welcome!\nFirst? [1]\nSecond? [2]\nSum: 3'],
  ['parity', 'N? [1]\nIt is ODD'],
  ['parity', 'Number: [1]\nAn odd one!'],
  ['marks', 'M? [80]\nYou got B.'],
  ['square', 'S? [3]\narea = 9\nperimeter = 12'],
  ['stars', '[2]\n * {eol}\n** {eol}'],
  ['loop', 'Number: [3]\nSquared, that is 9\nNumber: [0]\nBye!'],
  ['verdicts', '[3]\nAnn - PASS\nBo - FAIL\nCy - PASS'],
  ['money', '[7]\nYou have 70'],
  ['mean', '[1 2]\nMean: 1.5'],
  ['divisors', '[6]\n[1, 2, 3, 6]{eol}'],
  ['divisors', '[6]\nDivisors: 1, 2, 3 and 6'],
  ['lone', '[1]\n[1]{eol}'],
  ['reversed', 'Enter a line: [my cat sleeps]\nsleeps cat my'],
  ['shortened', 'Enter a line: [my cat sleeps here]\nmy cat sleeps'],
  ['extremes', '[7 2 10]\nMin 2, max 10'],
  ['alone', 'Number: [1]\nthe cat has 4 legs.'],
])('in %s, %j is presentation', (...[suite, did, source]) => {
  expect(isOnlyPresentation(judged(SUITES[suite], did, { source }))).toBe(true);
});

test.each([
  ['sums', '[1]\n[2]'],
  ['sums', 'First? [1]\nSecond? [2]\nThe total is 4'],
  ['sums', 'First? [1]\nSecond? [2]\nSum: 0 1 2 3 4 5'],
  ['sums', 'First? [1]\nSecond? [2]\nSum: -3'],
  ['sums', 'First? [1]\nSecond? [2]\nSum: 3.4'],
  ['parity', 'N? [1]\nIt is even.'],
  ['parity', 'N? [1]\nIt is a number.'],
  ['parity', 'N? [1]\nIt is odd or even.'],
  ['parity', 'N? [1]\nIt is not odd.'],
  ['primes', 'N? [7]\n7 is not prime'],
  ['primes', 'N? [7]\n7 is composite'],
  ['marks', 'M? [80]\nThe grade is C'],
  ['marks', 'M? [80]\nThe grade is B+'],
  ['square', 'S? [3]\nPerimeter: 9\nArea: 12'],
  ['shout', '[hello you]\nhello you'],
  ['shout', '[hello you]\nHello You'],
  ['stars', '[2]\n*\n**'],
  ['stars', '[2]\n***'],
  ['stars', '[2]\n  {eol}\n *\n**'],
  ['guess', '? [9]\nGo up\n? [1]\nGo down\n? [5]\nTries: 3'],
  ['menu', 'Go? [y]\nSure? [1]\nOk 1'],
  ['verdicts', '[3]\nAnn: PASS\nBo: FAIL\nCy: FAIL'],
  ['verdicts', '[3]\nAnn PASS\nBo PASS\nCy PASS'],
  ['pairs', '[1]\n1 is even here\n2 is odd here'],
  ['replies', '[a]\nno\nno\nyes'],
  ['money', '[7]\nBalance: -$70'],
  ['money', '[7]\nBalance: $070'],
  ['divisors', '[6]\n[2, 3, 6]{eol}'],
  ['divisors', '[6]\n1, 2, 3 are the divisors of 6'],
  ['divisors', '[6]\n[1, 2, 3, 6, 6]{eol}'],
  ['divisors', '[6]\n1\n2\n3\n6\n6'],
  ['extremes', '[7 2 10]\nMin 10, max 2'],
  ['lone', '[1]\n[1, 1]{eol}'],
  ['lone', '[1]\nDivisors of 1: []{eol}'],
  ['reversed', 'Enter a line: [my cat sleeps]\nmy cat sleeps'],
  ['marks', 'M? [80]\nThe grade is B\nThe grade is F'],
])('in %s, %j has a wrong answer', (suite, did) => {
  expect(judged(SUITES[suite], did).mistakes.map(({ kind }) => kind)).toContain('answer');
});

test('a computed letter is no misspelling', () => {
  expect(judged(SUITES.marks, 'M? [80]\nThe grade is C').cause).toBe('other');
});

test.each([
  ['rpsls', 'Menu Options'],
  ['chess-elo', 'Please Select'],
])('in the long dialogues of %s, %j in capitals is presentation', (name, words) => {
  const texts = findGoldens([name], BUNDLED_SUITES).map((golden) => formatTranscript({}, golden));
  for (const text of texts) {
    const did = text.replace('---\n---\n', '').replaceAll(words, words.toUpperCase());
    const failure = judged([text, ...texts], did);
    expect(failure.mistakes.map(({ kind }) => kind)).toEqual(['presentation']);
  }
});

test('an answer that moves past a right line is wrong', () => {
  const sorted = ['[3 1 2]\n1\n2\n3', '[5 4]\n4\n5'];
  expect(isOnlyPresentation(judged(sorted, '[3 1 2]\nLast: 3\n1\n2'))).toBe(false);
});

test('a mark that is lost with its label is no sure wrong answer', () => {
  const paths = ['[a]\nfile/path: a', '[home docs]\nfile/path: home/docs', '[b]\nfile/path: b'];
  expect(judged(paths, '[a]\na').mistakes).toMatchObject([{ doubtful: true }]);
});

test.each([
  [['[12]\n12-hour time: 12', '[21]\n12-hour time: 9'], '[12]\n12-hour time: 0'],
  [['Time? [11]', 'Time? [12]\nlunch', 'Time? [18]\ndinner'], 'Time? [11]\nlunch'],
])('in %j, %j is surely wrong', (goldens, did) => {
  const [{ kind, doubtful }] = judged(goldens, did).mistakes;
  expect([kind, doubtful]).toEqual(['answer', undefined]);
});

test.each([
  [['[5]\n1 2 3\n4 5', '[6]\n1 2 3\n4 5 6'], '[5]\n1 2\n3 4 5', false],
  [
    ['? [a]\nSum: 3\n? [x]\n? [q]', '? [b]\nSum: 4\n? [q]'],
    '? [a]\nSum: 3\n? [x]\n3\n? [q]',
    false,
  ],
  [['[11]\nAt 11 a.m.', '[13]\nAt 1 p.m.'], '[11]\nAt 11 AM', true],
])('in %j, %j is credited: %s', (goldens, did, isCredited) => {
  expect(isOnlyPresentation(judged(goldens, did))).toBe(isCredited);
});

test('a list that is too long in one case takes no credit from the others', () => {
  const goldens = ['[1]\nSequence: 1', '[2]\nSequence: 1, 1', '[3]\nSequence: 1, 1, 2'];
  const { cases } = reportOn(goldens, (golden) => golden.replace(/Sequence: 1(, 1)?/, '1, 1'));
  expect(cases.map(isOnlyPresentation)).toEqual([false, true, true]);
});

test('a list with a sentence for each item is left to the instructor', () => {
  const did = ['[6]', ...[1, 2, 3, 6].map((item) => `${item} is a divisor of 6`)].join('\n');
  expect(judged(SUITES.divisors, did).mistakes).toMatchObject([{ doubtful: true }]);
});
