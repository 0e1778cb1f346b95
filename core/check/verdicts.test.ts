import fc from 'fast-check';
import { AS_PAIR, judged, reportOn } from '../../scripts/testing/scripted';
import { exactText } from '../support/exact-bytes';

const SUMS = ['First? [1]\nSecond? [2]\nSum: 3', 'First? [40]\nSecond? [2]\nSum: 42'];
const listed = (failure) =>
  failure.mistakes.map(({ cause, kind, line }) => `${line} ${cause} ${kind}`);

test('lists every mistake in order, each with the line of its string', () => {
  const source = 'a = input("first? ")\nb = input("Secnod? ")\nprint("sum:", a - b)';
  const failure = judged(SUMS, 'first? [1]\nSecnod? [2]\nsum: -1\n{eol}', { source });
  expect(listed(failure)).toEqual([
    '1 letter-case presentation',
    '2 spelling presentation',
    '3 letter-case presentation',
    '3 number answer',
    '3 blank-line presentation',
  ]);
  expect(failure.mistakes.map((mistake) => mistake.source?.line)).toEqual([
    1,
    2,
    3,
    undefined,
    undefined,
  ]);
  expect(failure).toMatchObject({ cause: 'letter-case', line: 1 });
});

test('a string that stands in two lines gives no line', () => {
  const source = 'print("Sun: ")\nprint("Sun: ")';
  expect(judged('Sum: 3', 'Sun: 3', { source }).source).toBeUndefined();
});

test('a mistake that repeats is listed once', () => {
  expect(listed(judged('Menu [1]\nMenu [2]\nBye', 'menu [1]\nmenu [2]\nBye'))).toEqual([
    '1 letter-case presentation',
  ]);
});

test.each([
  ['A: 9\nP: 12', 'P: 12\nA: 9', 'other', 'another order'],
  ['4 5', '5 4', 'number', 'another order'],
  ['a\nb\nc', 'a\nc', 'missing-output', 'leaves out "b"'],
  ['Name: Al', 'Name:\nAl', 'spacing', 'in the middle of one'],
  ['one\ntwo', 'one two', 'spacing', 'runs on'],
  ['Name?\n[x]', 'Name? [x]', 'prompt-newline', 'on the line below'],
  ['1.5', '1,5', 'number-format', 'a comma'],
  ['Hi', '{u+001b}[1mHi', 'extra-output', 'Colour'],
  ['A? [1]\nDone', '[1]\nA? Done', 'read-before-prompt', 'Print it first'],
])('%j printed as %j is %s', (golden, did, cause, hint) => {
  expect(judged(golden, did)).toMatchObject({
    cause,
    hint: expect.stringContaining(hint),
    mistakes: [{}],
  });
});

test('a forgiven carriage return leaves the real cause', () => {
  const failure = judged('Hi', 'Hi {cr}', { settings: { stripTrailingCr: true } });
  expect(failure).toMatchObject({ cause: 'trailing-space', got: { text: 'Hi ' } });
});

test('only one carriage return is forgiven, and the second is named', () => {
  const failure = judged('Hi', 'Hi{cr}{cr}', { settings: { stripTrailingCr: true } });
  expect(failure.cause).toBe('line-ending');
});

test('a printed list that the golden takes for a typed line is not blamed on the program', () => {
  expect(() => judged('Sorted: [1, 2]', 'Sorted: [1, 2]{eol}')).toThrow('{eol}');
});

test('a last prompt that the golden closes by a slip is not blamed on the program', () => {
  const circumstances = { settings: { end: 'waiting' }, run: { endedWaiting: true } };
  expect(() => judged('H? [-1]\nH?', 'H? [-1]\nH? {no-eol}', circumstances)).toThrow('{no-eol}');
});

test.each([
  ['ff0041', undefined],
  ['c3bf0041', 'At offset 0, your a.bin has the byte 0xc3 instead of 0xff.'],
  ['ff0042', 'At offset 2, your a.bin has the byte 0x42 instead of 0x41.'],
  ['ff00410a', 'Your a.bin has 4 bytes instead of 3.'],
])('a binary file written as %s is held to its bytes', (hex, hint) => {
  const attached = { writes: [{ name: 'a.bin', bytes: Buffer.from('ff0041', 'hex') }] };
  const run = { written: { 'a.bin': { text: exactText(Buffer.from(hex, 'hex')) } } };
  const settings = { ignoreAllSpace: true };
  expect(judged('Hi', 'Hi', { golden: { attached }, run, settings })?.hint).toBe(hint);
});

test('an answer on stderr is named', () => {
  expect(judged('Sum: 3', '', { run: { stderr: 'Sum: 3\n' } }).hint).toContain('on stderr');
});

test('what a crash cuts off is no mistake of its own', () => {
  const run = { exitCode: 1, stderr: 'Traceback (most recent call last):\nZeroDivisionError' };
  const failure = judged(SUMS, 'first? [1]\nSecond? [2]\nSum: {no-eol}', { run });
  expect([failure.cause, ...failure.mistakes.map(({ cause }) => cause)]).toEqual([
    'crash',
    'letter-case',
    'crash',
  ]);
});

const TRACE = { exitCode: 1, stderr: 'Traceback (most recent call last):' };

test.each([
  [{ exit: 1 }, TRACE, 'crash'],
  [{ exit: 1 }, { ...TRACE, choseExit: true }, undefined],
  [{ exit: 'nonzero' }, { exitCode: 3 }, undefined],
  [{ exit: 'nonzero' }, {}, 'exit-code'],
  [{ exit: 'nonzero' }, { exitCode: undefined, signal: 'SIGSEGV' }, 'crash'],
  [{ end: 'waiting' }, { exitCode: undefined, endedWaiting: true }, undefined],
  [{ end: 'waiting' }, {}, 'unread-input'],
  [{}, { limit: 'disk-limit' }, 'output-limit'],
])('under %j, the ending %j is %s', (settings, run, cause) => {
  expect(judged('Hi', 'Hi', { settings, run })?.cause).toBe(cause);
});

describe('an .out file', () => {
  const against = (output, printed, rest) => {
    const inputs = [{ text: '1\n', at: 0 }];
    const golden = { ...AS_PAIR, output, inputs, anyLastNewline: !output.endsWith('\n') };
    return judged('x', '', { golden, run: { output: printed, ...rest } });
  };

  test('may lack its last newline, and says nothing of the exit code', () => {
    expect([against('a', 'a\n'), against('a\n', 'a\n', { exitCode: 3 })]).toEqual([
      undefined,
      undefined,
    ]);
    expect([against('a\n', 'a').cause, against('a', 'a\n\n').cause]).toEqual([
      'final-newline',
      'blank-line',
    ]);
  });

  test('is suspected when it holds what was typed', () => {
    expect(against('N? 1\nGot 2\n', 'N? Got 2\n').mistakes).toMatchObject([
      { suspectsGolden: true },
    ]);
    expect(against('N? 1\nGot 2\n', 'N? Got 3\n').hint).not.toContain('a.out');
  });
});

test.each([
  [[3, 4], [42, 43], 'is 1 too high'],
  [[3, -3], [42, -42], 'opposite sign'],
  [[3, 0], [42, 0], 'is 0.'],
  [[3, 4], [42, 41], undefined],
  [[3, 4], [3, 4], undefined],
])('for %j and %j, the rule is: %s', (first, second, rule) => {
  const goldens = [first, second].map(([want], index) => `N? [${index + 7}]\nSum: ${want}`);
  const { cases } = reportOn(goldens, (text, at) => text.replace(/\d+$/, [first, second][at][1]));
  expect(cases[0].hint).toMatch(rule ?? /is expected\.$/);
});

test('any difference is explained, by a mistake of its own', () => {
  const line = fc
    .array(fc.constantFrom('a', 'Bb', '1', '2.5', ' ', ':', '*'), { maxLength: 4 })
    .map((parts) => parts.join(''));
  const dialogue = fc.tuple(
    fc.array(line, { maxLength: 3 }),
    line,
    fc.array(line, { maxLength: 3 }),
  );
  const textOf = ([before, prompt, after]) =>
    [
      ...before.map((text) => `${text}{eol}`),
      `${prompt}[x]`,
      ...after.map((text) => `${text}{eol}`),
    ].join('\n');
  const property = fc.property(dialogue, dialogue, (golden, did) => {
    const failure = judged(textOf(golden), textOf(did));
    expect(failure === undefined).toBe(textOf(golden) === textOf(did));
    expect(failure?.hint ?? '').not.toContain('--verbose');
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
