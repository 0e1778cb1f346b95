import fc from 'fast-check';
import { judged, runLike } from '../../../scripts/testing/scripted';
import { referenceOf } from '../draws/reference-dialogue';
import { searchDraws } from '../draws/search';
import { withDefaults } from '../transcript/settings';
import { progressOf } from './progress';
import { isWrittenRight, passes } from './verdict';

const LOOSE = { ignoreLineBreaks: true };

describe('ignoreLineBreaks', () => {
  test('passes exactly the texts that have the same words', () => {
    const text = fc.string({ unit: fc.constantFrom(...'ab \n\n\r\t'), maxLength: 7 });
    const words = (output) => output.split(/\s+/).filter(Boolean).join(' ');
    const property = fc.property(text, text, (want, output) => {
      const expected = { output: want, inputs: [], firstLine: 1 };
      const run = { ...runLike(''), output };
      expect(passes(expected, run, withDefaults(LOOSE))).toBe(words(want) === words(output));
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });

  test.each([
    ['N? [3]\n1 2 3', 'N?\n[3]\n\n 1\n2\n3', {}, true],
    ['N?\n[3]\n1\n2', 'N?[3]\n1 2{no-eol}', {}, true],
    ['N? [3]\n1 23', 'N? [3]\n12 3', {}, false],
    ['N? [3]\n1 2', 'N? 1 [3]\n2', {}, false],
    ['N? [3]\n1 2', 'N? [3]\n1 2 3', {}, false],
    ['On {any}.\nBye', 'On 3\nMay. Bye', {}, true],
    ['Yes\n1.50 2', 'YES 1.501\n2', { ignoreCase: true, floatTolerance: 0.01 }, true],
    ['ID10000001 2', 'ID10000002 2', { relativeTolerance: 1e-6 }, false],
    ['10:05', '10:5', { floatTolerance: 0.01 }, false],
    ['1000', '1,000', { floatTolerance: 0.01 }, false],
    ['1 1000.0 x', '1 1e3\nx', { floatTolerance: 0.01 }, true],
    ['1', '10', { floatTolerance: 0.01 }, false],
    ['a b\nc', 'c\n a  b', { ignoreLineOrder: true }, true],
  ])('%j, printed as %j with %j, passes: %s', (golden, did, more, isPass) => {
    expect(judged(golden, did, { settings: { ...LOOSE, ...more } }) === undefined).toBe(isPass);
  });

  test.each([
    ['1 2\n3 4\n5 6', '1 2 3 9 5 6', 'number'],
    ['1 2\n3 4\n5 6', '1\n2\n3\n5\n6', 'missing-output'],
  ])('blames no line break where %j is printed as %j', (golden, did, cause) => {
    expect(judged(golden, did, { settings: LOOSE }).mistakes).toMatchObject([{ cause, line: 2 }]);
  });

  test.each([
    ['Menu 1.', 'partial'],
    ['Menu\n1. A', 'partial'],
    ['Menu 1. Add Choice?', 'complete'],
    ['Menu 2.', 'unknown'],
  ])('typing takes %j for %s', (printed, progress) => {
    expect(progressOf('Menu\n1. Add\nChoice? ', printed, true, LOOSE)).toBe(progress);
  });

  test.each([
    ['You rolled 5 and 2\n', true],
    ['You\nrolled 5\n\nand\n2', true],
    ['You rolled 5 and 7\n', false],
  ])('the draws of a reference are found in %j: %s', (output, isFound) => {
    const program = {
      random: true,
      *run(io) {
        io.println(`You rolled ${1 + io.random.draw(6)}`);
        io.println(`and ${1 + io.random.draw(6)}`);
        yield* [];
      },
    };
    const soFar = { output, inputs: [] };
    const search = { reference: referenceOf(program), soFar, tolerances: LOOSE, isOver: true };
    expect(searchDraws(search) !== undefined).toBe(isFound);
  });

  test('holds in a written file', () => {
    const file = { name: 'a', path: 'a', bytes: new TextEncoder().encode('1 2\n') };
    expect(isWrittenRight(file, '1\n2', LOOSE)).toBe(true);
  });
});

test.each([
  ['1000', '1010', {}, true],
  ['1000', '1011', {}, false],
  ['-2.00', '-1.98', {}, true],
  ['99', '100', {}, false],
  ['0', '0.001', {}, false],
  ['0', '0.001', { floatTolerance: 0.001 }, true],
  ['1e400', '5', {}, false],
  ['10 00', '1000', { ignoreAllSpace: true }, false],
  ['---\nanswers: ["1000"]\n---\n1000', 'It is 995', { match: 'answers' }, true],
])(
  'a relative tolerance of 0.01: %j, printed as %j with %j, passes: %s',
  (golden, did, more, isPass) => {
    const settings = { relativeTolerance: 0.01, ...more };
    expect(judged(golden, did, { settings }) === undefined).toBe(isPass);
  },
);
