import fc from 'fast-check';
import { runInProcess } from '../../core/judge/draws/in-process';
import { program } from './program';
import { outcomeFor, WEAPONS, winPercentage } from './rules';

test('all nine pairings', () => {
  expect(WEAPONS.map((user) => WEAPONS.map((computer) => outcomeFor(user, computer)))).toEqual([
    ['tie', 'loss', 'win'],
    ['win', 'tie', 'loss'],
    ['loss', 'win', 'tie'],
  ]);
});

test.each([
  [2, 6, '33.33'],
  [2, 3, '66.67'],
  [1, 2, '50.00'],
  [0, 1, '0.00'],
  [5, 5, '100.00'],
  [1, 32, '3.13'],
  [23, 4000, '0.58'],
])('%i of %i is %s percent', (wins, duels, percent) => {
  expect(winPercentage(wins, duels)).toBe(percent);
});

test('wins, losses and ties are those announced, and sum to the duels', () => {
  const games = fc.array(fc.constantFrom(...'RPSrps'), { minLength: 1, maxLength: 5 });
  const property = fc.property(fc.string(), fc.nat(10), games, (seed, half, weapons) => {
    const duels = 2 * half + 1;
    const input = `${duels} ${weapons.map((weapon) => `${weapon} `.repeat(duels)).join('y ')}n`;
    const { output } = runInProcess(program, { seed }, [{ text: input }]);
    const [wins, losses, ties] = ['You win!', 'You lose!', 'Tie!'].map(
      (outcome) => output.split(outcome).length - 1,
    );
    expect(wins + losses + ties).toBe(duels * weapons.length);
    expect(output).toContain(
      `total duels = ${wins + losses + ties}\nwins = ${wins}\nlosses = ${losses}\nties = ${ties}\n`,
    );
  });
  fc.assert(property, { seed: 1 });
});
