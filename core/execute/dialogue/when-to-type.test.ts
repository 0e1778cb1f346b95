import { whenToType } from './when-to-type';

test.each([
  ['waiting', 'unknown', 0, 'seen'],
  ['busy', 'unknown', 60_000, undefined],
  ['busy', 'complete', 1000, 'guess'],
  ['reading', 'complete', 0, 'seen'],
  ['reading', 'unknown', 60_000, 'guess'],
  ['listening', 'complete', 9000, undefined],
  ['listening', 'complete', 10_000, 'guess'],
])('for a golden, %s with %s output for %d ms is %s', (activity, progress, quiet, basis) => {
  const rest = { hasPrinted: true, missedBefore: false, timeout: 10_000, makesGolden: true };
  expect(whenToType({ activity, quiet, progress: () => progress, ...rest })).toBe(basis);
});
