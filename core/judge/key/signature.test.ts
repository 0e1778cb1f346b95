import { reportOn } from '../../../scripts/testing/scripted';

const GOLDENS = [
  'Who? [Ann]\nBest: 90\nLetter: A',
  'Who? [Bo]\nBest: 85\nLetter: B',
  'Who? [Di]\nBest: 41\nLetter: F',
];

function signaturesOf([from, to]) {
  const { cases } = reportOn(GOLDENS, (golden) => golden.replace(from, to));
  const all = cases.flatMap(({ mistakes = [] }) => mistakes.map(({ signature }) => signature));
  return [...new Set(all)];
}

const EDITS = [
  ['Letter', 'letter'],
  ['Letter: ', 'Letter:'],
  [/Best.*\nLetter: (.)/, 'DEBUG $1\n$&'],
  [/Best.*\nLetter: (.)/, 'Checking $1\n$&'],
  ['Best', '7\nBest'],
  ['Letter', '7\nLetter'],
];

test.each(EDITS)('%s printed as %j is one mistake in every case', (...edit) => {
  expect(signaturesOf(edit)).toHaveLength(1);
});

test('unrelated mistakes share no signature', () => {
  expect(new Set(EDITS.flatMap(signaturesOf)).size).toBe(EDITS.length);
});

test('a label is one place, even where the key takes all of its line for an answer', () => {
  const goldens = ['name', 'first_name', 'my_first_name'].map(
    (name) => `[${name.replace(/_(.)/g, (_, next) => next.toUpperCase())}]\nsnake_case: ${name}`,
  );
  const { cases } = reportOn(goldens, (golden) => golden.replace('snake', 'Snake'));
  expect(new Set(cases.map(({ mistakes }) => mistakes[0].signature)).size).toBe(1);
});
