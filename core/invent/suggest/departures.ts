import * as signs from './handling';
import { isCounted, NO_NUMBER, NUMBER, numbersIn, textsAt, typedNumbers, type Line } from './lines';

/** How likely a handout is to forbid an input. `high` needs a sign from the model, and `broken` a message of its own. */
export const RISK = { low: 1, some: 2, high: 3, broken: 4 } as const;

/** Something that an input does and no golden does. */
export interface Departure {
  /** It follows "no golden types". */
  what: string;
  risk: number;
  sign?: signs.Sign | undefined;
}

type Test = (text: string) => boolean;

const hasNumber =
  (test: (value: number, at: number, all: number[]) => boolean): Test =>
  (text) =>
    numbersIn(text).some(test);
const has =
  (pattern: RegExp): Test =>
  (text) =>
    pattern.test(text);

type Trait = [what: string, risk: number, test: Test, sign?: signs.Sign];

const isNegative = hasNumber((value) => value < 0);

const TRAITS: Trait[] = [
  ['a negative number', RISK.high, isNegative, signs.handlesNegative],
  // The model may have overflowed without a sign of it.
  ['a number too large for an int', RISK.broken, hasNumber((value) => Math.abs(value) >= 2 ** 31)],
  ['a decimal point', RISK.broken, has(/\d\.\d/)],
  ['a number that starts with 0', RISK.high, has(/(?<![\d.])0\d/)],
  ['a lone quote', RISK.broken, (text) => text.replace(/\\./g, '').split('"').length % 2 === 0],
  ['no opening quote or bracket', RISK.broken, has(/^[^"([{]/)],
  ['an empty line', RISK.high, has(/^\s*$/)],
  ['a spare space', RISK.high, has(/^ | $| {2}/)],
];

/** Those of a whole input, and not of one line. */
const WHOLE_TRAITS: [what: string, risk: number, test: (lines: readonly Line[]) => boolean][] = [
  [
    'one number twice',
    RISK.low,
    (lines) => typedNumbers(lines).some((n, at, all) => all.indexOf(n) < at),
  ],
  ['a wrong count', RISK.broken, (lines) => !isCounted(lines)],
  ['nothing', RISK.broken, ({ length }) => length === 0],
  ['a second line', RISK.high, ({ length }) => length > 1],
];

/** Thresholds such as `90 80 70` may have to come in order. */
const ORDERS: [what: string, test: Test][] = [
  ['numbers that do not fall', hasNumber((n, at, all) => n >= (all[at - 1] ?? NaN))],
  ['numbers that do not rise', hasNumber((n, at, all) => n <= (all[at - 1] ?? NaN))],
];

const CHARACTERS: [what: string, test: Test][] = [
  ['a capital letter', has(/\p{Lu}/u)],
  ['a small letter', has(/\p{Ll}/u)],
  ['a digit', has(/\d/)],
  ['punctuation', (text) => /[^\p{L}\s]/u.test(text.replace(NUMBER, ''))],
];

/** How `lines` depart from what the goldens type in the same places, the riskiest first. */
export function departuresOf(
  lines: readonly Line[],
  goldens: readonly (readonly Line[])[],
): Departure[] {
  const all = goldens.flat();
  const found = lines.flatMap(({ place, text }, at): Departure | Departure[] => {
    const seen = textsAt(place, all);
    const where = place && seen.length < all.length ? ` at "${place}"` : '';
    const isAskedAgain = text === NO_NUMBER && place !== '' && lines[at + 1]?.place === place;
    if (isAskedAgain && !seen.some(has(/\p{L}/u)))
      return { what: `a word${where}`, risk: RISK.some };
    const own = seen.length > 0 ? fromLines(text, seen) : [{ what: 'anything', risk: RISK.some }];
    return own.map((each) => ({ ...each, what: each.what + where }));
  });
  for (const [what, risk, test] of WHOLE_TRAITS)
    if (test(lines) && !goldens.some(test)) found.push({ what, risk });
  return [...new Map(found.map((each) => [each.what, each])).values()].sort(
    (a, b) => b.risk - a.risk,
  );
}

export function riskOf(departures: readonly Departure[]): number {
  return departures[0]?.risk ?? 0;
}

function fromLines(text: string, seen: readonly string[]): Departure[] {
  if (seen.includes(text)) return [];
  // `12 + 5` has a layout that a handout fixes, where `Ada Lovelace` has none.
  const isFormal = !seen.some(has(/\p{L}/u));
  const layoutRisk = isFormal ? RISK.broken : RISK.some;
  const fewest = Math.min(...seen.map((each) => numbersIn(each).length));
  // Three numbers are often in order by chance.
  const orderRisk = fewest > 3 ? RISK.high : RISK.some;
  const zeroRisk = seen.some(isNegative) ? RISK.low : RISK.high;
  const traits: Trait[] = [
    ['a zero', zeroRisk, hasNumber((value) => value === 0), signs.handlesZero],
    ...TRAITS,
    ['a space', isFormal ? RISK.broken : RISK.high, has(/ /), signs.keepsSpace],
    ...CHARACTERS.map(([what, test]): Trait => [what, layoutRisk, test]),
    ...rangeTraits(seen),
    ...(fewest > 2 ? ORDERS : []).map(([what, test]): Trait => [
      what,
      orderRisk,
      test,
      signs.picksNumber,
    ]),
    ...(isFormal ? [] : [lengthTrait(text, seen)]),
    ['a line laid out like this one', layoutRisk, (each) => isLaidOutAnew(each, seen)],
  ];
  return traits
    .filter(([, , test]) => test(text) && !seen.some(test))
    .map(([what, risk, , sign]) => ({ what, risk, sign }));
}

function rangeTraits(seen: readonly string[]): Trait[] {
  const numbers = seen.flatMap(numbersIn).sort((a, b) => a - b);
  const least = numbers[0] ?? -Infinity;
  const most = numbers.at(-1) ?? Infinity;
  const isOver = (limit: number): Test => hasNumber((value) => value > limit);
  const far = Math.max(100 * Math.abs(most), 1000);
  return [
    [`a number under ${least}`, RISK.low, hasNumber((value) => value > 0 && value < least)],
    [`a number over ${most}`, RISK.low, isOver(most)],
    ['a number ten times as large', RISK.some, isOver(10 * Math.abs(most))],
    ['a number a hundred times as large', RISK.high, isOver(far), signs.namesNumber],
  ];
}

/** Where the goldens type single letters, as at a menu, each other letter is worth naming. */
function lengthTrait(text: string, seen: readonly string[]): Trait {
  const longest = Math.max(...seen.map(({ length }) => length));
  if (longest === 1)
    return [
      JSON.stringify(text),
      text.length === 1 ? RISK.low : RISK.broken,
      (each) => each === text,
    ];
  const risk = text.length > Math.max(3 * longest, 20) ? RISK.high : RISK.low;
  return [`over ${longest} characters`, risk, ({ length }) => length > longest];
}

function isLaidOutAnew(text: string, seen: readonly string[]): boolean {
  const known = new Set(seen.flatMap(neighbours));
  const sizes = new Set(seen.map((each) => piecesOf(each).length));
  const isOtherSize = sizes.size === 1 && !sizes.has(piecesOf(text).length);
  return isOtherSize || neighbours(text).some((pair) => !known.has(pair));
}

/** `go 12, 5` is `a # , #`. */
function piecesOf(text: string): string[] {
  const masked = text.replace(NUMBER, '#').replace(/\p{L}+/gu, 'a');
  return [...masked.replaceAll(' ', '')];
}

function neighbours(text: string): string[] {
  return [...piecesOf(text), 'end'].map((piece, at, all) => `${all[at - 1]} ${piece}`);
}
