import seedrandom from 'seedrandom';
import { seededRandom } from './random';

const draws = (seed, outcomes, length) => {
  const random = seededRandom(seed);
  return Array.from({ length }, () => random.draw(outcomes));
};

test("seed 303 gives the handout's weapons", () => {
  expect(draws('303', 3, 6).map((draw) => 'RPS'[draw])).toEqual([...'PSSSSR']);
});

test('the stream is that of seedrandom, with a terminator', () => {
  const next = seedrandom('é 1\0');
  const expected = Array.from({ length: 50 }, () => Math.floor(next() * 52));
  expect(draws('é 1', 52, 50)).toEqual(expected);
});

test('the seeds 1, 11 and 111 differ', () => {
  expect(new Set(['1', '11', '111'].map((seed) => draws(seed, 1000, 5).join())).size).toBe(3);
});
