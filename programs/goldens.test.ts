// `npm run coverage` runs this file alone, to show what the goldens reach.
import { findGoldens } from '../core/suite/find-goldens';
import { testSuite } from '../scripts/library/test-suite';
import { BUNDLED_SUITES } from '../scripts/paths';
import { programs } from './';

for (const program of programs) testSuite(program.name, { program, timeout: 120 });

test.each(programs)('every golden in the folder of $name names it', ({ name }) => {
  const named = findGoldens([name], BUNDLED_SUITES).map(({ meta }) => meta.program);
  expect(new Set(named)).toEqual(new Set([name]));
});
