import { describeHabit } from '../explain/whole-case';
import { Branch } from './branch';
import { chanceOfAtLeast, notRandom } from './variety';

function habitIn(weapons) {
  const branch = new Branch();
  for (const weapon of weapons)
    branch.steps.push({ outcome: 'RPS'.indexOf(weapon), of: 3, isDraw: true });
  return notRandom(branch, ['R', 'P', 'S']);
}

const withPapers = (papers) => 'P'.repeat(papers) + 'RS'.repeat(50).slice(0, 99 - papers);

test.each([
  ['R'.repeat(99), 'always chose R'],
  ['RPPRP'.repeat(20), 'never chose S'],
  ['RPSS'.repeat(25), 'kept repeating R, P, S, S'],
  [withPapers(66), 'In 99 turns your program chose P 66 times'],
])('%s is not random', (weapons, hint) => {
  expect(describeHabit(habitIn(weapons))).toEqual({
    cause: 'not-random',
    hint: expect.stringContaining(hint),
  });
});

test.each([withPapers(65), 'R'.repeat(89)])('%s proves nothing', (weapons) => {
  expect(habitIn(weapons)).toBeUndefined();
});

test('the risks are those that the docs give', () => {
  expect(chanceOfAtLeast(2, 3, 1 / 2)).toBeCloseTo(1 / 2);
  expect((3 * chanceOfAtLeast(66, 99, 1 / 3)).toPrecision(2)).toBe('3.9e-11');
  expect((1 - chanceOfAtLeast(66, 99, 5 / 6)).toPrecision(2)).toBe('0.000015');
  expect(chanceOfAtLeast(1000, 3000, 1 / 3)).toBeCloseTo(0.5, 1);
});
