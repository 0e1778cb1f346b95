import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { folderWith, writeTree } from '../../../scripts/testing/folders';
import { testWith } from '../../../scripts/testing/needs';
import { parseTranscript } from '../../transcript/parse';
import { DEFAULT_LIMITS, flagFor, SWITCHES } from '../../suite/settings';
import { judge } from '../verdict';

function passes(expected, output, tolerances = {}) {
  const run = { output, inputs: [], stderr: '', exitCode: 0 };
  return !judge(expected, run, { ...DEFAULT_LIMITS, ...tolerances });
}
const golden = (output) => ({ meta: {}, output, inputs: [], firstLine: 1 });

test('with no tolerance, only equal text passes', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a \n\r\t'), maxLength: 4 });
  const property = fc.property(text, text, (a, b) => {
    expect(passes(golden(a), b)).toBe(a === b);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

testWith('diff', 'linux').each(Object.keys(SWITCHES))('%s agrees with GNU diff', (name) => {
  const cwd = folderWith();
  const noise = fc.constantFrom('', '', '', ' ', '\t', '  ', '\r', '\n');
  const text = fc
    .tuple(noise, fc.constantFrom('a', 'a', 'A'), noise, noise)
    .map(([before, letter, between, after]) => `${before}${letter}${between}b${after}\nc\n`);
  const property = fc.property(text, text, (a, b) => {
    writeTree(cwd, { a, b });
    const isSame = spawnSync('diff', [flagFor(name), 'a', 'b'], { cwd }).status === 0;
    expect(passes(golden(a), b, { [name]: true })).toBe(isSame);
  });
  const [plain, spaced] = ['a b\nc\n', ['A b', 'a b ', 'a  b', 'ab', '\na b', 'a b\r']];
  const examples = spaced.map((line) => [plain, `${line}\nc\n`]);
  fc.assert(property, { seed: 1, numRuns: 100, examples });
});

test.each([
  ['x = 0.30', 'x = 0.31', true],
  ['x = 0.30', 'x = 0.32', false],
  ['x = 0.30', 'x = 3e-1', true],
  ['x = 0.30', 'y = 0.30', false],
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
