import { PROJECT, read } from '../../../scripts/testing/folders';
import { trialsOn } from '../../../scripts/testing/scripted';
import { assessTrials } from '../outcome';
import { OTHER_WORDS, RULES } from './rules';

const SUMS = ['First? [1]\nSecond? [2]\nSum: 3', 'First? [40]\nSecond? [2]\nSum: 42'];
const PARITY = ['N? [1]\nIt is odd.', 'N? [2]\nIt is even.', 'N? [7]\nIt is odd.'];
const STARS = ['[2]\n *\n**', '[1]\n*'];
const MEAN = ['[1 1 2]\nMean: 1.33', '[1 2]\nMean: 1.50'];
const SQUARE = ['S? [3]\nArea: 9\nPerimeter: 12', 'S? [5]\nArea: 25\nPerimeter: 20'];
const BOX = ['[3]\nEdge: 3\nArea: 9\nVolume: 27', '[2]\nEdge: 2\nArea: 4\nVolume: 8'];
const GUESS = ['? [9]\nToo high\n? [5]\nRight', '? [2]\nToo low\n? [5]\nRight', '? [5]\nRight'];
const STATED = ['---\nanswers: ["2 km"]\n---\n[1]\nYou ran 2 km'];

/** For each rule: the goldens, and what a program does on the first of them. */
const EXAMPLES = {
  'line end': [STARS, '[2]\n * {eol}\n**'],
  drawing: [STARS, '[2]\n*\n**'],
  'layout of data': [['[2]\n1 2', '[3]\n1 2 3'], '[2]\n1\n2'],
  'lost digits': [MEAN, '[1 1 2]\nMean: 1.3'],
  slip: [SUMS, 'First? [1]\nSecond? [2]\nsum:3'],
  'another question': [['Go? [y]\nAmount? [1]', 'Go? [n]\nSure? [y]'], 'Go? [y]\nSure? [1]'],
  prompt: [SUMS, 'A number: [1]\nSecond? [2]\nSum: 3'],
  rival: [PARITY, 'N? [1]\nIt is even.'],
  'order of messages': [['[1]\nOdd\nSmall', '[20]\nEven\nLarge'], '[1]\nSmall\nOdd'],
  'order of results': [BOX, '[3]\nVolume: 27\nArea: 9\nEdge: 3'],
  'lost answer': [SUMS, 'First? [1]\nSecond? [2]\nSum: 4'],
  'lost message': [GUESS, '? [9]\n? [5]\nRight'],
  typo: [SQUARE, 'S? [3]\nArea: 9\nPerimter: 12'],
  'added meaning': [SUMS, 'First? [1]\nSecond? [2]\nSum: not 3'],
  'words around the answer': [STATED, '[1]\nDistance: 2 km'],
  'lost choice': [PARITY, 'N? [1]\nIt is strange.'],
  'lost label': [SQUARE, 'S? [3]\nSize: 9\nPerimeter: 12'],
  'words that may be the answer': [['N? [1]\nThe sign is positive'], 'N? [1]\nThe sign is good'],
  'occasional line': [PARITY, 'N? [1]\nIt is odd.\nFailed'],
  'other words': [SUMS, 'First? [1]\nSecond? [2]\nThe total is 3'],
};

function assessmentsOf([goldens, did]) {
  const [first] = assessTrials(trialsOn(goldens, (golden, index) => (index === 0 ? did : golden)));
  return first.map(({ rule, verdict }) => ({ rule, verdict }));
}

test.each([...RULES, OTHER_WORDS])('"$name" finds $verdict', ({ name, verdict }) => {
  expect(assessmentsOf(EXAMPLES[name])).toContainEqual({ rule: name, verdict });
});

test.each(RULES)('without "$name", its example gets another verdict', (rule) => {
  const verdicts = () => assessmentsOf(EXAMPLES[rule.name]).map(({ verdict }) => verdict);
  const before = verdicts();
  const at = RULES.indexOf(rule);
  RULES.splice(at, 1);
  const after = verdicts();
  RULES.splice(at, 0, rule);
  expect(after).not.toEqual(before);
});

test('the docs give the same rules, in the same order', () => {
  const rows = read(PROJECT, 'docs/credit.md').matchAll(/^\| \*\*(.+?)\*\* \|.*\| ([a-z ]+) \|$/gm);
  expect([...rows].map(([, name, verdict]) => [name.toLowerCase(), verdict])).toEqual(
    [...RULES, OTHER_WORDS].map(({ name, verdict }) => [name, verdict]),
  );
});
