import { join } from 'node:path';
import { folderWith } from '../../scripts/testing/folders';
import { findGoldens } from './find-goldens';

const PAIRS = {
  'data/sample/1.in': '1\n',
  'data/sample/1.ans': '2\n',
  'data/secret/big/1.in': '3\n',
  'data/secret/big/1.ans': '4\n',
};
const BY_WORDS = { ignoreCase: true, ignoreLineBreaks: true };

const load = (yaml, files = {}, suite = '.') =>
  findGoldens([join(folderWith({ 'problem.yaml': yaml, ...PAIRS, ...files }), suite)], '');

test.each([
  ['', BY_WORDS],
  ['name: Sum\nvalidation: default\ntype: pass-fail\n# validation: custom', BY_WORDS],
  ['validator_flags: case_sensitive', { ignoreCase: false, ignoreLineBreaks: true }],
  ['validator_flags: space_change_sensitive', { ignoreCase: true, ignoreLineBreaks: false }],
  ['validator_flags: float_absolute_tolerance 1e-3', { ...BY_WORDS, floatTolerance: 0.001 }],
  ['validator_flags: "float_relative_tolerance .5"', { ...BY_WORDS, relativeTolerance: 0.5 }],
  [
    '\uFEFFvalidator_flags: >\r\n  float_tolerance\r\n  1E-2\r\n',
    { ...BY_WORDS, floatTolerance: 0.01, relativeTolerance: 0.01 },
  ],
  ['limits: { time_limit: 1, memory: 2048 }', { ...BY_WORDS, memoryLimit: 2048 }],
  ['limits: { time_limit: 20, memory: 64 }', { ...BY_WORDS, timeout: 20 }],
])('%j gives the defaults', (yaml, settings) => {
  expect(load(yaml)[0].settings).toEqual(settings);
});

test.each([
  ['testdata.yaml', 'output_validator_flags: float_absolute_tolerance 0.5'],
  ['test_group.yaml', 'output_validator_args: [float_absolute_tolerance, "0.5"]'],
])("a group's %s reaches its own cases", (name, text) => {
  const goldens = load('', { [`data/secret/${name}`]: text });
  expect(goldens.map(({ settings }) => settings.floatTolerance)).toEqual([undefined, 0.5]);
});

test('goldenrun.json overrides the defaults, and keeps the others', () => {
  const [{ settings }] = load('', { 'data/goldenrun.json': '{ "ignoreCase": false }' });
  expect(settings).toEqual({ ignoreCase: false, ignoreLineBreaks: true });
});

test.each(['data/secret', 'data/secret/big/1.in'])(
  '%s alone is judged and hidden as in the whole',
  (suite) => {
    expect(load('', {}, suite)).toMatchObject([
      { settings: { ...BY_WORDS, visibility: 'hidden' } },
    ]);
  },
);

test("the inputs of a package's tools are no cases", () => {
  const folders = ['data/invalid_input', 'input_validators/tests', 'submissions/accepted'];
  const files = Object.fromEntries(folders.map((folder) => [`${folder}/x.in`, '']));
  expect(load('', files)).toHaveLength(2);
});

test('a problem.yaml further up, with no data beside it, is of no package', () => {
  const root = folderWith({ 'problem.yaml': 'type: scoring', 'lab/a.transcript': 'x' });
  expect(findGoldens([join(root, 'lab')], '')[0].settings).toEqual({});
});

test.each([
  ['validation: custom', 'its own checker'],
  ['validation: custom interactive', 'is interactive'],
  ['type: [pass-fail, interactive]', 'is interactive'],
  ['type: scoring', 'scored by groups'],
  ['type: multi-pass', 'several times'],
  ['validator_flags: float_tolerance', 'needs a number'],
  ['validator_flags: case_insensitive', 'unknown validator flag "case_insensitive"'],
  ['name: [', 'not valid YAML'],
  ['Sum', 'must hold keys'],
])('%j is refused', (yaml, reason) => {
  expect(() => load(yaml)).toThrow(reason);
});

test('so is a checker in the newer format, which only its folder shows', () => {
  expect(() => load('', { 'output_validator/check.py': '' })).toThrow('its own checker');
});
