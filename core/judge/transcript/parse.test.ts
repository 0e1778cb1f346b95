import { parseTranscript } from './parse';

test.each([
  ['Hi\n\n\n', 'Hi\n', []],
  ['a[0]? [x]\nok', 'a[0]? ok\n', [{ text: 'x\n', at: 6 }]],
  ['[]', '', [{ text: '\n', at: 0 }]],
  ['[1, 2]{eol}\n{eol}', '[1, 2]\n\n', []],
  ['end{no-eol}', 'end', []],
  ['? [{u+005b}x]{no-eol}', '? ', [{ text: '[x', at: 2 }]],
  ['{tab}{cr}{u+1f600}{u+007b}eol} {other} \\t', '\t\r😀{eol} {other} \\t\n', []],
  ['---\n# note\n---\n---', '---\n', []],
])('%j', (text, output, inputs) => {
  expect(parseTranscript(text, 'f')).toMatchObject({ output, inputs });
});

test('every key of the front matter', () => {
  const text = `---
program: rpsls
source: handout
scope: replica
seed: 007
args: ["--banner", "starter"]
exit: 3
points: 2.5
visibility: after_due_date
---`;
  expect(parseTranscript(text, 'f').meta).toEqual({
    program: 'rpsls',
    source: 'handout',
    scope: 'replica',
    seed: '007',
    args: ['--banner', 'starter'],
    exit: 3,
    points: 2.5,
    visibility: 'after_due_date',
  });
});

test.each([
  ['---\nsuorce: handout\n---', 'f:2: unknown key "suorce". Did you mean "source"?'],
  ['---\nseed: 1\nseed: 2\n---', 'f:3: "seed" is given twice'],
  ['---\nseed: 1\nHi', 'f:1: the front matter is never closed'],
  ['---\nHi\n---', 'f:2: expected "key: value"'],
  ['---\nargs: --x\n---', 'f:2: args must be a JSON array of strings'],
  ['---\nexit: 256\n---', 'f:2: exit must be a whole number from 0 to 255'],
  ['---\npoints: -1\n---', 'f:2: points must be a number'],
  ['---\nvisibility: hiden\n---', 'Did you mean "hidden"?'],
  ['a{no-eol}\nb', 'f:1: only the last output may end in {no-eol}'],
  ['ok\na{eol}b', 'f:2: {eol} belongs at the end of a line'],
  ['[{any}]', 'f:1: {any} cannot be typed'],
  ['[a]{no-eol}\n[b]', 'f:2: input follows one marked {no-eol}'],
  ['{u+d800}', 'f:1: {u+d800} is not a Unicode character'],
  ['\n\n', 'f:1: the file is empty'],
])('%j is refused', (text, message) => {
  expect(() => parseTranscript(text, 'f')).toThrow(message);
});

test.each([
  ['\n\n---\npoints: 5\n---\nHi', { points: 5 }, 'Hi\n'],
  ['# Lab 1\n---\npoints: 5\n---\nHi', { points: 5 }, 'Hi\n'],
  ['\n---\nMenu\n---', {}, '\n---\nMenu\n---\n'],
])('front matter below the first line needs a key: %j', (text, meta, output) => {
  const parsed = parseTranscript(text, 'f');
  expect([parsed.meta, parsed.output]).toEqual([meta, output]);
});
