import fc from 'fast-check';
import { parseTranscript } from '../transcript/parse';
import { DEFAULT_LIMITS } from '../transcript/settings';
import * as verdict from './verdict';

function passes(expected, output, tolerances = {}) {
  const run = { output, inputs: [], stderr: '', exitCode: 0 };
  return verdict.passes(expected, run, { ...DEFAULT_LIMITS, ...tolerances });
}
const golden = (output) => ({ meta: {}, output, inputs: [], firstLine: 1 });

test('with no tolerance, only equal text passes', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a \n\r\t'), maxLength: 4 });
  const property = fc.property(text, text, (a, b) => {
    expect(passes(golden(a), b)).toBe(a === b);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test.each([
  ['x = 0.30', 'x = 0.31', true],
  ['x = 0.30', 'x = 0.32', false],
  ['x = 0.30', 'x = 3e-1', true],
  ['x = 0.30', 'y = 0.30', false],
  ['2,5', '2,05', false],
  ['2,000.00', '1,999.99', true],
  ['9007199254740993', '9007199254740992', false],
])('a float tolerance of 0.01: %s and %s match: %s', (want, got, isMatch) => {
  expect(passes(golden(`${want}\n`), `${got}\n`, { floatTolerance: 0.01 })).toBe(isMatch);
});

test.each([
  ['Today is 3 May.\n', true],
  ['Today is .\n', true],
  ['Today is a. b.\n', true],
  ['Today is 3\nMay.\n', false],
  ['Today is 3 May\n', false],
])('{any} stays within a line: %j matches: %s', (output, isMatch) => {
  expect(passes(parseTranscript('Today is {any}.', 'f'), output)).toBe(isMatch);
});

test.each([
  ['Total    10.00 kg', 'Total     9.99 kg', true],
  ['10.00    kg', '9.99     kg', true],
  ['Total    10.00 kg', 'Total 10.00 kg', false],
  ['Total    10.00 kg', 'Total 9.99 kg', false],
])(
  'a forgiven number may move its padding, and no more: %j and %j match: %s',
  (want, got, isMatch) => {
    expect(passes(golden(`${want}\n`), `${got}\n`, { floatTolerance: 0.01 })).toBe(isMatch);
  },
);
