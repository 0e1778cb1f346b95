import { changing } from '../../scripts/testing/corpus';
import { casesOf, reportOn } from '../../scripts/testing/scripted';
import { identityOf } from './identity';

const MARKS = [
  'Who? [Ann]\nBest: 90\nLetter: A',
  'Who? [Bo]\nBest: 85\nLetter: B',
  'Who? [Di]\nBest: 41\nLetter: F',
];
const THIRDS = ['[4]\nMean: 1.33', '[10]\nMean: 3.33', '[4.5]\nMean: 1.50'];
const PARITY = ['[1]\nThis is an odd number.', '[2]\nThis is an even number.'];
const CAFE = ['Size? [L]\nBill: 7', 'Size? [S]\nBill: 3'];

/** Those of a program that makes these edits to each golden. */
function identitiesOf(goldens, ...edits) {
  const cases = casesOf(goldens);
  const all = reportOn(goldens, changing(...edits)).cases.flatMap(({ mistakes = [] }, at) =>
    mistakes.map((mistake) => identityOf(cases[at], mistake)),
  );
  return [...new Set(all)];
}

const EDITS = [
  ['Letter', 'letter'],
  ['Letter: ', 'Letter:'],
  ['Letter', 'Mark'],
  ['Letter', 'Grade'],
  ['Best', 'Grade'],
  ['Who? ', 'Who?'],
  ['Who? ', 'Who?  '],
  [/Best.*\nLetter: (.)/g, 'DEBUG $1\n$&'],
  ['Best', '7\nBest'],
  ['Letter', '7\nLetter'],
  ['Letter: A', 'Letter: B'],
  ['Letter: A', 'Letter: F'],
  ['Letter: B', 'Letter: F'],
  ['90', '91'],
  ['90', '89'],
];

test.each(EDITS)('%s printed as %j is one mistake in all cases', (...edit) => {
  expect(identitiesOf(MARKS, ...edit)).toHaveLength(1);
});

test('unrelated mistakes share no identity', () => {
  expect(new Set(EDITS.flatMap((edit) => identitiesOf(MARKS, ...edit))).size).toBe(EDITS.length);
});

test.each([
  [
    ['Letter: A', 'Letter: B'],
    ['Letter: F', 'Letter: A'],
  ],
  [
    ['Letter: A', 'Letter: B'],
    ['Letter', 'letter'],
  ],
  [
    ['Letter: A', 'Letter: B'],
    ['Letter', 'Mark'],
  ],
  [
    ['90', '91'],
    ['Best:', 'The top score is'],
  ],
  [
    [/Letter: (.)/g, 'DEBUG $1\n$&'],
    ['DEBUG A\nLetter: A', 'DEBUG B\nLetter: B'],
  ],
])('%j keeps its identity beside %j', (edit, other) => {
  const [alone] = identitiesOf(MARKS, ...edit);
  expect(identitiesOf(MARKS, ...edit, ...other)).toContain(alone);
});

test('added lines are one mistake for each place, whatever they say', () => {
  const edits = ['Bill: 7', 'A large one!\nBill: 7', 'Bill: 3', 'Small, no milk.\nBill: 3'];
  expect(identitiesOf(CAFE, ...edits)).toHaveLength(1);
});

test('a line that only some goldens have does not move the place of an added one', () => {
  const goldens = ['N? [9]\nDiscount!\nBill: 7', 'N? [1]\nBill: 3'];
  expect(identitiesOf(goldens, /\[(\d)\]/g, '$&\nYou chose $1')).toHaveLength(1);
});

test('a debug line is one mistake, even where it shows a wrong answer', () => {
  expect(
    identitiesOf(MARKS, 'Letter: A', 'Letter: B', /Letter: (.)/g, 'DEBUG $1\n$&'),
  ).toHaveLength(2);
});

test('a rewording is one mistake in every branch', () => {
  expect(identitiesOf(PARITY, /This is an (\w+) number/g, 'Parity: $1')).toHaveLength(1);
});

test.each([[[]], [['Mean:', 'On average, that makes']]])(
  'more digits are not fewer, beside %j',
  (other) => {
    const [more, fewer, zeros] = [
      ['.33', '.3333'],
      ['.33', '.3'],
      ['.50', '.5'],
    ].map((edit) =>
      identitiesOf(THIRDS, ...edit, ...other).filter(
        (id) => !identitiesOf(THIRDS, ...other).includes(id),
      ),
    );
    expect([more.length, fewer.length]).toEqual([1, 1]);
    expect(new Set([...more, ...fewer, ...zeros]).size).toBe(2 + zeros.length);
  },
);

test('a label is one place, even where the key takes all of its line for an answer', () => {
  const goldens = ['name', 'first_name', 'my_first_name'].map(
    (name) => `[${name.replace(/_(.)/g, (_, next) => next.toUpperCase())}]\nsnake_case: ${name}`,
  );
  expect(identitiesOf(goldens, 'snake', 'Snake')).toHaveLength(1);
});
