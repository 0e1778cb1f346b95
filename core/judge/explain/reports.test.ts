// The reports as a student reads them. After a change of wording, run `jest -u` and read the diff.
import { changing, SUITES } from '../../../scripts/testing/corpus';
import { reportOn } from '../../../scripts/testing/scripted';
import { pretty } from '../report/pretty';

const CRASH = {
  exitCode: 1,
  stderr: 'Traceback (most recent call last):\n  File "a.py", line 1\nZeroDivisionError: by zero',
};
const shifted = (text) => text.replace(/(?<=Sum: )\d+/, (sum) => Number(sum) + 1);

test.each([
  [
    'two slips and a wrong sum',
    'sums',
    (text) => shifted(changing('First', 'first', 'Second', 'Secnod')(text)),
    { source: 'input("first? ")\ninput("Secnod? ")' },
  ],
  ['other prompts', 'sums', changing('First? ', 'A number: ', 'Second? ', 'Another: ')],
  [
    'prompts that end their line',
    'sums',
    changing('? ', '? {eol}\n'),
    { source: 'print("First? ")\nprint("Second? ")' },
  ],
  [
    'a prompt after its read',
    'sums',
    changing(/(First\? )(.*)\n(Second\? )(.*)\n/g, '$2\n$1$4\n$3'),
  ],
  [
    'another label',
    'sums',
    changing('Sum:', 'The total is'),
    { source: 'print("The total is", a + b)' },
  ],
  [
    'a reworded prompt that ends its line',
    'sums',
    changing('First? ', 'Give a number, please: {eol}\n'),
  ],
  [
    'swapped questions',
    'sums',
    (text) => shifted(changing(/(First\? )(.*\n)(Second\? )/g, '$3$2$1')(text)),
  ],
  ['a debug line', 'sums', changing('Second?', 'got it\nSecond?')],
  ['no answer', 'sums', changing(/\nSum.*/g, '')],
  ['a crash', 'sums', changing(/\nSum.*/g, ''), { run: CRASH, source: 'print(a / 0)' }],
  ['an early end', 'sums', changing(/\nSecond[^]*/g, '')],
  [
    'swapped messages',
    'parity',
    (text) => text.replace(/odd|even/, (word) => (word === 'odd' ? 'even' : 'odd')),
  ],
  ['one message for all', 'parity', changing(/It is.*/g, 'It is ODD')],
  ['a lost negation', 'primes', changing('not ', '')],
  ['a second verdict', 'exam', changing(/Pass$/g, 'Pass\nFailed')],
  ['both verdicts', 'exam', changing(/Pass$/g, 'Pass\nFail')],
  ['another unit', 'distance', changing('km', 'miles')],
  ['lines in another order', 'square', changing(/(Area.*)\n(Per.*)/g, '$2\n$1')],
  ['two lines as one', 'square', changing('\nPer', ' Per')],
  ['text left as typed', 'shout', (text) => text.toLowerCase()],
  ['a drawing without its indent', 'stars', changing(/^ +/gm, '')],
  ['a row too few', 'stars', changing(/\n\*+$/g, '')],
  ['too few decimals', 'mean', changing(/(?<=\.\d)\d/g, '')],
  ['a bare answer', 'tax', changing('Tax: ', '')],
  ['a message before asking again', 'retry', changing('[-1]\n', '[-1]\nToo small\n')],
  ['a missing farewell', 'shop', changing('\nThank you for coming', '')],
  [
    'slips in a banner',
    'shop',
    changing('Welcome', 'Welcom', '----------', '--------', 'coins.', 'coins '),
  ],
  ['a wrong branch of a menu', 'menu', changing('Amount?', 'Sure?')],
])('%s', (...[, suite, example, circumstances]) => {
  expect(pretty(reportOn(SUITES[suite], example, circumstances))).toMatchSnapshot();
});
