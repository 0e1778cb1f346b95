import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { folderWith, writeTree } from '../../../scripts/testing/folders';
import { testWith } from '../../../scripts/testing/needs';
import { DEFAULT_LIMITS, flagFor, SWITCHES } from '../transcript/settings';
import * as verdict from './verdict';

function passes(expected, output, tolerances = {}) {
  const run = { output, inputs: [], stderr: '', exitCode: 0 };
  return verdict.passes(expected, run, { ...DEFAULT_LIMITS, ...tolerances });
}
const golden = (output) => ({ meta: {}, output, inputs: [], firstLine: 1 });

const OF_DIFF = Object.keys(SWITCHES).filter((name) => !name.startsWith('ignoreLine'));

testWith('diff', 'linux').each(OF_DIFF)('%s agrees with GNU diff', (name) => {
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
