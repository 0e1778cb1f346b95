import { pick, type Random } from '../../runtime/random';
import {
  comesAgain,
  isCounted,
  NO_NUMBER,
  NUMBER,
  numbersIn,
  textsAt,
  typedNumbers,
  type Line,
} from './lines';

/** What new lines are made from. */
export interface Material {
  random: Random;
  goldens: readonly (readonly Line[])[];
  /** The numbers and short strings of the model's source. */
  constants: readonly number[];
  words: readonly string[];
  /** The numbers that the golden prints, such as a balance to withdraw. */
  printed: readonly number[];
}

type Mutation = (lines: readonly Line[], material: Material) => Line[];

const ALPHABETS = [
  'abcdefghijklmnopqrstuvwxyz',
  'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  '0123456789',
  '.,!?',
];

/** A golden's lines after a few small changes. */
export function mutate(golden: readonly Line[], material: Material): Line[] {
  const { random, goldens } = material;
  const isNumeric = typedNumbers(golden).length > 0;
  const isMenu = goldens.some((lines) => lines.some(({ place }) => comesAgain(place, lines)));
  const mutations = [
    ...(isNumeric ? [oneNumber, oneNumber, oneNumber, oneNumber, allNumbers, allNumbers] : []),
    characters,
    characters,
    words,
    wholeLine,
    turns,
    ...(isMenu ? [goingOn, goingOn, goingOn, goingOn, slip] : []),
  ];
  let lines = [...golden];
  for (let left = pick(random, [1, 1, 2, 2, 3, 5]); left > 0 && lines.length > 0; left--)
    lines = pick(random, mutations)(lines, material);
  if (!goldens.every(isCounted)) return lines;
  return withNumbers(
    lines,
    typedNumbers(lines).map((value, at, all) => (at ? value : all.length - 1)),
  );
}

const oneNumber: Mutation = (lines, material) => {
  const numbers = typedNumbers(lines);
  const at = material.random.draw(numbers.length);
  return withNumbers(lines, numbers.toSpliced(at, 1, near(numbers[at] ?? 0, numbers, material)));
};

/** Other orders, ties, and the same change to every number. */
const allNumbers: Mutation = (lines, material) => {
  const { random } = material;
  const numbers = typedNumbers(lines);
  const left = [...numbers];
  const few = [pick(random, numbers), near(pick(random, numbers), numbers, material)];
  const shift = near(pick(random, numbers), numbers, material) - pick(random, numbers);
  const change = pick<(value: number) => number>(random, [
    () => left.splice(random.draw(left.length), 1)[0] as number,
    () => pick(random, numbers),
    () => pick(random, few),
    (value) => near(value, numbers, material),
    (value) => value + shift,
    (value) => -Math.abs(value),
  ]);
  return withNumbers(lines, numbers.map(change));
};

function near(value: number, others: number[], { random, constants, printed }: Material): number {
  const about = (values: readonly number[]) => () =>
    (pick(random, values) ?? value) + pick(random, [0, 0, 1, -1]);
  const size = Math.ceil(Math.max(...others.map(Math.abs), 2));
  return pick(random, [
    about([value]),
    about(others),
    about(others),
    about(constants),
    about(constants),
    about(printed),
    about([1, 2]),
    about([10, 100, 1000]),
    () => value * pick(random, [2, 3, 10, -1, value]),
    () => 1 + random.draw(size) + (value % 1),
    () => 1 + random.draw(size * pick(random, [3, 30])) + (value % 1),
  ])();
}

/** A number keeps the decimals that it was typed with. */
function withNumbers(lines: readonly Line[], numbers: readonly number[]): Line[] {
  let at = 0;
  const written = (old: string, value = NaN): string =>
    value !== Number(old) && Math.abs(value) < 1e9 ? value.toFixed(old.split('.')[1]?.length) : old;
  return lines.map((line) => ({
    ...line,
    text: line.text.replace(NUMBER, (old) => written(old, numbers[at++])),
  }));
}

/** A mutation of one line. `others` are the lines that the goldens type in its place. */
function inOneLine(
  change: (text: string, others: string[], material: Material) => string,
): Mutation {
  return (lines, material) => {
    const line = pick(material.random, lines);
    const others = textsAt(line.place, material.goldens.flat());
    const text = change(line.text, others, material);
    return lines.map((each) => (each === line ? { ...line, text } : each));
  };
}

const characters = inOneLine((text, others, { random, words: literals }) => {
  const old = [...text];
  const at = pick(random, [0, old.length - 1, random.draw(old.length)]);
  const own = ALPHABETS.find((alphabet) => alphabet.includes(old[at] ?? ' ')) ?? old[at];
  const from =
    pick(random, [own, own, pick(random, ALPHABETS), pick(random, literals), ' ']) ?? ' ';
  const added =
    pick(random, [pick(random, [...from]), pick(random, [...from]), from.at(0), from.at(-1)]) ?? '';
  return pick(random, [
    () => old.toSpliced(at, 1, added),
    () => old.toSpliced(at + random.draw(2), 0, added),
    () => old.map((each) => (each === old[at] ? added : each)),
    () => respliced(old, [...pick(random, others)], random),
    () =>
      pick(random, [
        old.toReversed(),
        [...old, ...old.toReversed().slice(random.draw(2))],
        [old[at]],
      ]),
  ])().join('');
});

const words = inOneLine((text, others, { random }) =>
  respliced(text.split(' '), pick(random, others).split(' '), random).join(' '),
);

const wholeLine = inOneLine((text, others, { random, words: literals }) => {
  const hasWords = numbersIn(text).length === 0 && literals.length > 0;
  return pick(random, hasWords && random.draw(2) ? literals : others);
});

/** More turns, fewer, or those of another golden. */
const turns: Mutation = (lines, { random, goldens }) =>
  respliced(lines, pick(random, goldens), random).map((line) => ({ ...line }));

/** In place of a choice such as the last, which quits, it goes on as some golden does from that prompt. */
const goingOn: Mutation = (lines, { random, goldens }) => {
  const at = pick(random, [lines.length - 1, random.draw(lines.length)]);
  const other = pick(random, goldens);
  const starts = [...other.keys()].filter((index) => other[index]?.place === lines[at]?.place);
  const rest = other.slice(pick(random, [starts[0], pick(random, starts)]));
  return [...lines.slice(0, at), ...rest.map((line) => ({ ...line }))];
};

/** A word for a number, after which the model may ask again. */
const slip: Mutation = (lines, { random }) => {
  const line = pick(random, lines);
  return lines.toSpliced(lines.indexOf(line), 0, { ...line, text: NO_NUMBER });
};

/** Cuts a stretch, repeats one, or puts in one of `other`. */
function respliced<T>(items: readonly T[], other: readonly T[], random: Random): T[] {
  const stretch = ({ length }: readonly T[]): [number, number] => {
    const start = random.draw(length);
    return [start, start + 1 + random.draw(length - start)];
  };
  const [start, end] = stretch(items);
  const own = items.slice(start, end);
  const borrowed = other.slice(...stretch(other));
  const middle = pick(random, [[], [...own, ...own], borrowed, [...borrowed, ...own]]);
  return [...items.slice(0, start), ...middle, ...items.slice(end)];
}
