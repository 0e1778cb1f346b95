import fc from 'fast-check';
import { program } from '../../../programs/rock-paper-scissors/program';
import { referenceOf } from './reference-dialogue';
import { runInProcess } from './in-process';
import { UsageError } from '../../support/usage-error';
import { searchDraws } from './search';
import { notRandom } from './variety';

const LINES = ['99', ...'RPS'.repeat(33), 'n'].map((line) => ({ text: `${line}\n` }));
const search = (soFar, bound?) =>
  searchDraws({ reference: referenceOf(program), soFar, tolerances: {}, isOver: true, bound });

test('finds the draws of any correct run, and they count as random', () => {
  const property = fc.property(fc.string(), (seed) => {
    const run = runInProcess(program, { seed }, LINES);
    const branch = search(run);
    expect(
      branch.steps.filter(({ isDraw }) => isDraw).map(({ outcome }) => 'RPS'[outcome]),
    ).toEqual(run.output.match(/(?<=weapon: )./g));
    expect(notRandom(branch, program.mustVary)).toBeUndefined();
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test('finds none for a run with one wrong outcome', () => {
  const run = runInProcess(program, { seed: '1' }, LINES);
  expect(search({ ...run, output: run.output.replace('You win!', 'You won!') })).toBeUndefined();
});

test('reaching the bound is an error of ours', () => {
  const attempt = () => search(runInProcess(program, { seed: '1' }, LINES), 100);
  expect(attempt).toThrow(UsageError);
  expect(attempt).toThrow('no fault of the solution');
});
