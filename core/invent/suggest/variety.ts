import { kindsOfLine, numbersIn, textOf, typedNumbers, type Line } from './lines';

const MOST_COMPARED = 5;

/** What a dialogue exercises. Cases that differ in these tend to catch different faults. */
export function featuresOf(
  lines: readonly Line[],
  output: string,
  constants: readonly number[],
): string[] {
  const numbers = typedNumbers(lines);
  const compared = numbers.slice(-MOST_COMPARED);
  const printed = numbersIn(output).slice(-MOST_COMPARED);
  const size = (value: number): string =>
    Math.abs(value) < 3 ? `${value}` : `${value}`.replace(/\d/g, '9');
  const ranks = compared.map((value) => compared.filter((other) => other < value).length);
  const kinds = kindsOfLine(output);
  const typed = textOf(lines);
  const steps = lines.map(
    ({ place, text }) => `${place} ${text.replace(/[\d.]+/g, '#').slice(0, 1)}`,
  );
  return [
    `order ${ranks}`,
    ...compared.flatMap((a, i) =>
      compared.slice(0, i).map((b, j) => `${i} ${j} ${Math.sign(a - b)} ${kinds.at(-2)}`),
    ),
    ...compared.map((value, at) => `typed ${at} ${size(value)}`),
    ...compared.map((value, at) => `odd ${at} ${value % 2}`),
    ...printed.map((value, at) => `printed ${at} ${size(value)}`),
    ...ranks.map(
      (rank, at) => `rank ${at} ${rank} ${ranks.filter((other) => other === rank).length}`,
    ),
    ...constants.flatMap((constant) =>
      [-1, 0, 1].map((off) => `edge ${constant + off} ${numbers.includes(constant + off)}`),
    ),
    ...kinds.map((kind) => `prints ${kind}`),
    ...steps.map((step, at) => `${steps[at - 2]} ${steps[at - 1]} ${step}`),
    ...Array.from(
      typed.replace(/\d/g, '').matchAll(/(?=(^|.)(.|$))/gm),
      ([, a = '', b = '']) => `pair ${classOf(a)}${classOf(b)} ${a === b}`,
    ),
    `length ${Math.round(Math.log2(typed.length))}`,
  ];
}

function classOf(character: string): string {
  return character.replace(/\p{Ll}/u, 'a').replace(/\p{Lu}/u, 'A');
}
