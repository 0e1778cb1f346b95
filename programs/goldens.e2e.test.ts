import { findGoldens } from '../core/suite/find-goldens';
import { BUNDLED_SUITES } from '../scripts/paths';
import { testSuite } from '../scripts/library/test-suite';
import { programs } from './';

for (const { name } of programs) testSuite(name, { timeout: 120 });

test.each(programs)('every golden in the folder of $name names it', ({ name }) => {
  const named = findGoldens([name], BUNDLED_SUITES).map(({ meta }) => meta.program);
  expect(new Set(named)).toEqual(new Set([name]));
});
