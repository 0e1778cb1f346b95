import { expect, test } from '@jest/globals';
import { stepsOf } from './align';
import { linesIn } from './screen';

const rows = (text) => linesIn(Array.from({ length: 2000 }, (_, n) => text(n)).join(''));
const [plain, spaced] = [rows((n) => `Row ${n}\n`), rows((n) => `Row ${n}\n\n`)];

test.each([
  ['extra', plain, spaced],
  ['missing', spaced, plain],
])('every row keeps its partner to the end of a long turn with %s blank lines', (_, want, got) => {
  const steps = [...stepsOf({ want, got, index: 0 }, {})];
  const texts = (step) => [...step.want, ...step.got].map(({ text }) => text);
  expect(steps.filter(({ isSame }) => isSame).map(texts)).toEqual(
    plain.slice(0, -1).map(({ text }) => [text, text]),
  );
  expect(steps.filter(({ isSame }) => !isSame).map(texts)).toEqual(Array(2000).fill(['']));
  expect(steps.at(-1).at).toEqual(want === plain ? [2000, 3999] : [3999, 2000]);
});
