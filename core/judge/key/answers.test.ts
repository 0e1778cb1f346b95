import { changing, SUITES } from '../../../scripts/testing/corpus';
import { reportOn } from '../../../scripts/testing/scripted';

const LEAP = [2024, 2023, 2000, 1900].map(
  (year, at) => `Year? [${year}]\n${year} is ${at % 2 ? 'not ' : ''}a leap year.`,
);
const LARGER = ['[9]\n[4]\nLarger: 9', '[3]\n[8]\nLarger: 8', '[7]\n[5]\nLarger: 7'];
const STATS = ['[9 4]\nMax 9, sum 13', '[3 8]\nMax 8, sum 11'];
const FACTORIAL = ['[1]\nThe factorial of 1 is 1', '[5]\nThe factorial of 5 is 120'];
const NAMES = ['[Ann]\nAnn has 3 letters', '[Bo]\nBo has 2 letters'];
const GREETING = ['[Ann]\nHello, Ann!', '[Bo]\nHello, Bo!'];
const LONGEST = [
  '[pear]\n[fig]\nLongest: pear, 4 letters',
  '[fig]\n[melon]\nLongest: melon, 5 letters',
];
const SQUARES = ['N? [3]\n3 squared is 9\nN? [4]\n4 squared is 16', 'N? [5]\n5 squared is 25'];
const DUEL = [
  '[0]\nI chose paper. You chose rock. You lose',
  '[1]\nI chose rock. You chose paper. You win',
  '[1]\nI chose scissors. You chose paper. You lose',
  '[0]\nI chose rock. You chose rock. It is a draw',
];
const DUEL_NEVER_WON = DUEL.filter((golden) => !golden.endsWith('win'));
const WEATHER = ['[1]\nCold and dry', '[2]\nCold and wet', '[3]\nWarm and dry'];
const WHO_WINS = ['[1]\nYou win', '[2]\nI win'];
const LETTERS = ['[95]\nLetter: A', '[85]\nLetter: B', '[40]\nLetter: F'];
const BMI = ['[1]\nYour BMI is 17, you are thin.', '[2]\nYour BMI is 33, you are obese.'];
const MENU = ['[1]\nAverage: 3', '[2]\nMaximum: 5', '[1 1]\nAverage: 4'];
const STOP_WORDS = ['[the cat sat]\ncat sat', '[a dog ran]\ndog ran'];
const PROFIT = ['[1]\nTotal profit: 5', '[2]\nTotal profit: 9'];
const SORTED = ['[3 1 2]\nSorted: 1 2 3', '[5 4]\nSorted: 4 5'];
const MINUS = ['[6]\n[2]\n6 - 2 = 4', '[9]\n[1]\n9 - 1 = 8'];
const YES_NO = ['[42]\nYes', '[50]\nNo'];
const TYPES = [
  '[a.jpg]\nimage/jpeg',
  '[b.jpeg]\nimage/jpeg',
  '[c.txt]\ntext/plain',
  '[d.gif]\nimage/gif',
];
const FRAMED = ['[1]\n*****\nSum: 3\n*****', '[2]\n*****\nSum: 5\n*****'];

/** What the program's case number `at` comes to, in the words of docs/credit.md. */
function verdictOn(goldens, example, at = 0) {
  const { mistakes } = reportOn(goldens, example).cases[at];
  const wrong = mistakes.filter(({ kind }) => kind !== 'presentation');
  if (wrong.some(({ doubtful }) => !doubtful)) return 'wrong';
  if (wrong.length > 0) return 'probably wrong';
  return mistakes.some(({ doubtful }) => doubtful) ? 'probably wording' : 'wording';
}

function table(rows) {
  test.each(rows)('%#: with %j, %s', (edits, verdict, goldens, at = 0) => {
    expect(verdictOn(goldens, changing(...edits), at)).toBe(verdict);
  });
}

describe('an echo', () => {
  table([
    [[/\d+ is/g, 'That is'], 'wording', LEAP, 0],
    [[/\d+ is a l/g, 'L', /\d+ is not a/g, 'Not'], 'wording', LEAP, 1],
    [['2024 is', '2025 is'], 'wrong', LEAP, 0],
    [['2024 is a', 'Yes, 24 was a'], 'wrong', LEAP, 0],
    [[/The factorial of \d is/g, 'Factorial:'], 'wording', FACTORIAL, 0],
    [['The factorial of 1 is 1', 'Factorial of 1: 0'], 'wrong', FACTORIAL, 0],
    [[/\n\w+ has/g, '\nIt has'], 'wording', NAMES, 0],
    [['6 - 2 =', '2 - 6 ='], 'wrong', MINUS, 0],
    [['The factorial of 5 is 120', 'Factorial of 120: 5'], 'probably wrong', FACTORIAL, 1],
    [['Ann has', 'Bo has'], 'wrong', NAMES, 0],
    [[/\n\w+ has/g, '\nThe name has'], 'probably wording', NAMES, 0],
    [[/Hi \w+/g, 'Hi name'], 'probably wrong', ['[Ann]\nHi Ann: 3', '[Bo]\nHi Bo: 2'], 0],
    [['Ann has', 'ann had'], 'wrong', NAMES, 0],
    [[/, \w+!/g, '!'], 'wrong', GREETING, 0],
    [[/\n\d squared/g, '\nSquared it'], 'wording', SQUARES, 0],
  ]);
});

describe('a typed value that the program chose', () => {
  table([
    [['Max 9, sum 13', 'The sum is 13'], 'wrong', STATS, 0],
    [['Max 9, sum 13', 'Greatest is 4 and the sum 13'], 'wrong', STATS, 0],
    [['Max 9, sum 13', 'sum 13, max 9'], 'probably wording', STATS, 0],
    [['Max 9, sum 13', 'sum 9, max 13'], 'probably wrong', STATS, 0],
    [['Larger: 9', 'The larger of 9 and 4 is 4'], 'probably wrong', LARGER, 0],
    [['Larger: 9', 'The larger of 9 and 4 is 9'], 'wording', LARGER, 0],
    [['Larger: 9', '4 is larger than 9'], 'probably wording', LARGER, 0],
    [['Sorted: 1 2 3', 'The sorted list is 3 1 2'], 'wrong', SORTED, 0],
    [['Sorted: 1', 'Sorted: 1 1'], 'probably wrong', SORTED, 0],
    [['Longest: pear, 4', 'The longest has 4'], 'wrong', LONGEST, 0],
  ]);
});

describe('each part that varies', () => {
  table([
    [['lose', 'win'], 'wrong', DUEL, 0],
    [['lose', 'win'], 'probably wrong', DUEL_NEVER_WON, 0],
    [['. You lose', ''], 'probably wrong', DUEL, 0],
    [['You lose', 'Sorry, you lose!'], 'wording', DUEL, 0],
    [
      ['I chose scissors. You chose paper', 'I chose paper. You chose scissors'],
      'probably wrong',
      DUEL,
      2,
    ],
    [['You chose rock. It', 'You chose paper. It'], 'wrong', DUEL, 3],
    [['Cold and wet', 'It is warm and wet'], 'wrong', WEATHER, 1],
    [['You win', 'It is a win'], 'probably wrong', WHO_WINS, 0],
    [[/, you are \w+/g, ''], 'probably wrong', BMI, 0],
    [['Yes', 'The answer is no'], 'wrong', YES_NO, 0],
    [['No', 'Yes, it is'], 'wrong', YES_NO, 1],
    [['No', 'No, it is not'], 'probably wording', YES_NO, 1],
    [['No', 'Yes and no'], 'wrong', YES_NO, 1],
    [['7 is', 'Yes, 7 is'], 'wording', SUITES.primes, 0],
    [['Average:', 'The mean is'], 'probably wording', MENU, 0],
    [['Average:', 'The maximum is'], 'wrong', MENU, 0],
    [['1900 is not a leap year.', 'Leap year'], 'wrong', LEAP, 3],
  ]);
});

describe('a message in words of its own', () => {
  table([
    [['not a leap', 'a common'], 'probably wording', LEAP, 1],
    [['not a leap', 'a common', '2000 is a leap', '2000 is a common'], 'probably wrong', LEAP, 2],
    [[/\d+ is a .*/g, 'True', /\d+ is not.*/g, 'False'], 'probably wording', LEAP, 0],
    [[/\d+ is a .*/g, 'False', /\d+ is not.*/g, 'True'], 'probably wrong', LEAP, 0],
    [[/\d+ is a .*/g, 'False', /\d+ is not.*/g, 'True'], 'probably wrong', LEAP, 1],
    [[/\d+ is .*/g, 'Done'], 'probably wrong', LEAP, 1],
    [['/jpeg', '/jpg'], 'wrong', TYPES, 0],
    [['text/plain', 'plain/txt'], 'wrong', TYPES, 2],
    [['is not a', 'input: a', 'is a leap', 'input: not a leap'], 'probably wrong', LEAP, 1],
    [['Pass', 'Well done', 'Fail', 'Too bad'], 'probably wording', SUITES.exam, 0],
    [['is prime', 'is composite', 'is not prime', 'is prime'], 'probably wrong', SUITES.primes, 0],
  ]);
});

describe('an article', () => {
  table([
    [['Letter:', 'You got a'], 'wording', LETTERS, 0],
    [['Letter:', 'You got a'], 'wording', LETTERS, 1],
    [['Letter: A', 'You got a B'], 'wrong', LETTERS, 0],
    [['Letter: A', 'You got a C'], 'wrong', LETTERS, 0],
    [['Letter: B', 'You got an A'], 'wrong', LETTERS, 1],
    [['Letter: A', 'That is a pass'], 'probably wrong', LETTERS, 0],
    [['\ncat', '\nthe cat'], 'probably wording', STOP_WORDS, 0],
  ]);
});

describe('a row of symbols', () => {
  table([
    [[/Sum.*/g, '*******\n$&\n======'], 'wording', SUITES.sums, 0],
    [['*****\n', '', '\n*****', ''], 'wording', FRAMED, 0],
    [['*****', '======='], 'wording', FRAMED, 0],
    [['Sum: 3', 'Sum: 3\n*****'], 'probably wrong', SUITES.sums, 0],
    [[/$/g, '\n****'], 'wrong', SUITES.stars, 0],
  ]);
});

describe('words that are only left out or added', () => {
  table([
    [['Sum: ', ''], 'wording', SUITES.sums, 0],
    [['Sum:', 'The grand sum is'], 'wording', SUITES.sums, 0],
    [[/$/g, '\nHave a nice day!'], 'wording', SUITES.sums, 0],
    [[/$/g, '\nFailed'], 'probably wrong', SUITES.exam, 0],
    [[/$/g, '\nNot valid'], 'probably wording', SUITES.sums, 0],
    [[/$/g, '\nSum: 100'], 'probably wrong', SUITES.sums, 0],
    [[/$/g, '\nSo it is not prime'], 'probably wrong', SUITES.primes, 0],
    [[/$/g, '\nInvalid input'], 'probably wording', SUITES.sums, 0],
    [['Sum:', 'Sum: minus'], 'probably wording', SUITES.sums, 0],
    [['Area:', 'Area and perimeter:'], 'probably wording', SUITES.square, 0],
    [[' km', ''], 'probably wording', SUITES.distance, 0],
    [[' km', ' km per hour'], 'probably wording', SUITES.distance, 0],
    [['profit', 'loss'], 'probably wording', PROFIT, 0],
    [['is prime', 'is almost prime'], 'probably wording', SUITES.primes, 0],
    [['is prime', 'is non-prime'], 'wrong', SUITES.primes, 0],
    [['Area: ', '', 'Perimeter: ', ''], 'probably wording', SUITES.square, 0],
  ]);
});

test('a wrong value far into a huge line is not credited, whatever comes before it', () => {
  const numbers = Array.from({ length: 25_000 }, (_, number) => number).join(' ');
  const goldens = [`[1]\nAll: ${numbers}`];
  expect(verdictOn(goldens, changing(' 24998', ' 7'))).toBe('wrong');
  expect(verdictOn(goldens, changing('All', 'Each', ' 24998', ' 7'))).toMatch('wrong');
});

test('typed words in another order are not one answer for all', () => {
  const goldens = ['[pear fig]\nWords: fig pear', '[apple date]\nWords: apple date'];
  const example = changing('Words', 'words', ': fig pear', ': pear fig');
  expect(verdictOn(goldens, example, 1)).toBe('wording');
});

test('one answer for all is in doubt where it fits', () => {
  expect(verdictOn(SUITES.parity, changing(/It is \w+/g, 'ODD'))).toBe('probably wrong');
});

describe('swapped questions', () => {
  const tips = ['Bill? [90]\nTip in percent? [10]\nHow many people? [3]\nEach pays 33'];
  const swap = [
    'Tip in percent? [10]\nHow many people?',
    'How many people pay? [10]\nWhat tip, in percent?',
  ];

  test('are the one mistake of the wrong answer that follows', () => {
    const [{ mistakes }] = reportOn(tips, changing(...swap, '33', '9.27')).cases;
    expect(mistakes).toMatchObject([
      { kind: 'run', line: 2, hint: expect.stringContaining('order') },
    ]);
  });

  test('are wording where the answer is right', () => {
    expect(verdictOn(tips, changing(...swap))).toBe('wording');
  });

  test('are not blamed for other words in the same order', () => {
    const [{ mistakes }] = reportOn(
      tips,
      changing('Tip in', 'What tip, in', 'people', 'pay', '33', '30'),
    ).cases;
    expect(mistakes.at(-1).cause).toBe('number');
  });
});

test('a reworded prompt is one mistake, with all of its text', () => {
  const goldens = ['What size? S, M or L: [S]\nOk'];
  const [{ mistakes }] = reportOn(goldens, changing('S, M or L: ', 'S,M,L ')).cases;
  expect(mistakes).toMatchObject([
    { parts: { expected: 'What size? S, M or L: ', got: 'What size? S,M,L ' } },
  ]);
});
