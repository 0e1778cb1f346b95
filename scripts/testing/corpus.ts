// Small example assignments. Each is its goldens, as transcripts.

const each = <T>(values: T[], golden: (value: T) => string): string[] => values.map(golden);

export const SUITES = {
  sums: ['First? [1]\nSecond? [2]\nSum: 3', 'First? [40]\nSecond? [2]\nSum: 42'],
  parity: ['N? [1]\nIt is odd.', 'N? [2]\nIt is even.', 'N? [7]\nIt is odd.'],
  primes: ['N? [7]\n7 is prime', 'N? [8]\n8 is not prime', 'N? [3]\n3 is prime'],
  marks: ['M? [80]\nThe grade is B', 'M? [70]\nThe grade is C', 'M? [85]\nThe grade is B'],
  exam: ['Mark? [70]\nPass', 'Mark? [10]\nFail', 'Mark? [90]\nPass', 'Mark? [30]\nFail'],
  square: each([3, 5, 6], (side) => `S? [${side}]\nArea: ${side ** 2}\nPerimeter: ${4 * side}`),
  signs: each([3, 5], (n) => `N? [${n}]\nSquare: ${n ** 2}\nSign: positive`),
  distance: each([1, 4, 9], (hours) => `Hours? [${hours}]\n${2 * hours} km`),
  shout: ['[hello you]\nHELLO YOU', '[bye]\nBYE', '[so  long]\nSO  LONG'],
  vowels: each(
    ['orange', 'planet', 'window'],
    (word) => `Word? [${word}]\nShort: ${word.replace(/[aeiou]/g, '')}`,
  ),
  cipher: [
    'Plain? [hello]\nSecret: uryyb',
    'Plain? [world]\nSecret: jbeyq',
    'Plain? [abc]\nSecret: nop',
  ],
  stars: ['[2]\n *\n**', '[1]\n*', '[3]\n  *\n **\n***'],
  triangle: ['[2]\n  1\n1 2 1', '[3]\n    1\n  1 2 1\n1 2 3 2 1'],
  mean: ['[1 2]\n1.50', '[2 2]\n2.00', '[1 1 2]\n1.33'],
  sorted: ['[3 1 2]\n1\n2\n3', '[5 4]\n4\n5'],
  money: ['[7]\nBalance: $70', '[8]\nBalance: $80', '[-2]\nBalance: -$20'],
  tax: [
    'Gift?\n[9]\nTax: 18',
    'Gift?\n[1]\nNo tax is due!',
    'Gift?\n[6]\nTax: 12',
    'Gift?\n[2]\nNo tax is due!',
  ],
  menu: ['Go? [y]\nAmount? [1]\nOk 1', 'Go? [n]\nSure? [y]\nOk 0'],
  guess: [
    '? [9]\nToo high\n? [1]\nToo low\n? [5]\nTries: 3',
    '? [2]\nToo low\n? [8]\nToo high\n? [7]\nToo high\n? [5]\nTries: 4',
  ],
  loop: ['N? [3]\nSquare: 9\nN? [0]\nBye', 'N? [4]\nSquare: 16\nN? [x]\nNot a number'],
  retry: ['Age? [-1]\nAge? [5]\nNext year: 6', 'Age? [8]\nNext year: 9', 'Age? [2]\nNext year: 3'],
  verdicts: ['[3]\nAnn: PASS\nBo: FAIL\nCy: PASS', '[2]\nAnn: FAIL\nBo: PASS'],
  shop: each(
    [2, 5, 7],
    (n) =>
      `Welcome to the shop\n----------\nItems? [${n}]\nThat is ${3 * n} coins.\nThank you for coming`,
  ),
  alone: ['N? [1]\nThe cat has 4 legs'],
} satisfies Record<string, string[]>;

/** An example program, as what it makes of each golden's text. */
export type Example = (golden: string, index: number) => string;

/** The program that prints each odd piece as the even one after it. */
export function changing(...pieces: (string | RegExp)[]): Example {
  return (golden) =>
    pieces.reduce<string>(
      (text, from, at) => (at % 2 ? text : text.replaceAll(from, pieces[at + 1] as string)),
      golden,
    );
}
