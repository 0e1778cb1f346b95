import { isCounted, NUMBER, numbersIn, textsOf, type Line } from './lines';

/** How likely a handout is to forbid an input. One that is `broken` is not even tried. */
export const RISK = { low: 1, some: 2, high: 3, broken: 4 } as const;

/** Something that an input does and no golden does. */
export interface Departure {
  /** It follows "no golden types". */
  what: string;
  risk: number;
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

const TRAITS: [what: string, risk: number, test: Test][] = [
  ['a zero', RISK.high, hasNumber((value) => value === 0)],
  ['a negative number', RISK.high, hasNumber((value) => value < 0)],
  ['a decimal point', RISK.broken, has(/\d\.\d/)],
  ['a number that starts with 0', RISK.high, has(/(?<![\d.])0\d/)],
  ['an empty line', RISK.high, has(/^\s*$/)],
  ['a spare space', RISK.high, has(/^ | $| {2}/)],
  ['one number twice in a line', RISK.low, hasNumber((value, at, all) => all.indexOf(value) < at)],
];

const CHARACTERS: [what: string, test: Test][] = [
  ['a capital letter', has(/\p{Lu}/u)],
  ['a small letter', has(/\p{Ll}/u)],
  ['a digit', has(/\d/)],
  ['a space', has(/ /)],
  ['punctuation', (text) => /[^\p{L}\s]/u.test(text.replace(NUMBER, ''))],
];

/** How `lines` depart from what the goldens type in the same places, the riskiest first. */
export function departuresOf(
  lines: readonly Line[],
  goldens: readonly (readonly Line[])[],
): Departure[] {
  const all = goldens.flat();
  const found = lines.flatMap(({ place, text }) => {
    const seen = textsOf(all.filter((line) => line.place === place));
    const where = place && seen.length < all.length ? ` at "${place}"` : '';
    const own = seen.length > 0 ? fromLines(text, seen) : [{ what: 'anything', risk: RISK.some }];
    return own.map(({ what, risk }) => ({ what: what + where, risk }));
  });
  if (goldens.every(isCounted) && !isCounted(lines))
    found.push({ what: 'a wrong count', risk: RISK.broken });
  return [...new Map(found.map((each) => [each.what, each])).values()].sort(
    (a, b) => b.risk - a.risk,
  );
}

export function riskOf(departures: readonly Departure[]): number {
  return departures[0]?.risk ?? 0;
}

function fromLines(text: string, seen: readonly string[]): Departure[] {
  if (seen.includes(text)) return [];
  const found: Departure[] = [];
  const note = (what: string, risk: number, test: Test): void => {
    if (test(text) && !seen.some(test)) found.push({ what, risk });
  };
  // In a line of numbers and signs the layout is all. In free text it means little.
  const isFormal = !seen.some(has(/\p{L}/u));
  const layoutRisk = isFormal ? RISK.broken : RISK.some;
  for (const [what, risk, test] of TRAITS) note(what, risk, test);
  for (const [what, test] of CHARACTERS) note(what, layoutRisk, test);

  const numbers = numbersIn(seen.join('\n')).sort((a, b) => a - b);
  const [least = -Infinity, most = Infinity] = [numbers[0], numbers.at(-1)];
  note(
    `a number under ${least}`,
    RISK.low,
    hasNumber((value) => value > 0 && value < least),
  );
  note(
    `a number over ${most}`,
    RISK.low,
    hasNumber((value) => value > most),
  );
  note(
    `a number ten times as large`,
    RISK.some,
    hasNumber((value) => value > 10 * Math.abs(most)),
  );
  if (seen.every((each) => numbersIn(each).length > 2)) {
    note(
      'numbers that do not fall',
      RISK.high,
      hasNumber((value, at, all) => value >= (all[at - 1] ?? Infinity)),
    );
    note(
      'numbers that do not rise',
      RISK.high,
      hasNumber((value, at, all) => value <= (all[at - 1] ?? -Infinity)),
    );
  }

  const longest = Math.max(...seen.map(({ length }) => length));
  if (!isFormal && longest === 1)
    note(JSON.stringify(text), text.length === 1 ? RISK.low : RISK.broken, (each) => each === text);
  else if (!isFormal)
    note(
      `over ${longest} characters`,
      text.length > 3 * longest ? RISK.high : RISK.low,
      ({ length }) => length > longest,
    );
  const known = new Set(seen.flatMap(neighbours));
  const isFixed = new Set(seen.map((each) => piecesOf(each).length)).size === 1;
  const isLaidOutAnew =
    (isFixed && piecesOf(text).length !== piecesOf(seen[0] ?? '').length) ||
    neighbours(text).some((pair) => !known.has(pair));
  if (isLaidOutAnew) found.push({ what: 'a line laid out like this one', risk: layoutRisk });
  return found;
}

/** `go 12, 5` is `a # , #`. */
function piecesOf(text: string): string[] {
  return [
    ...text
      .replace(NUMBER, '#')
      .replace(/\p{L}+/gu, 'a')
      .replaceAll(' ', ''),
  ];
}

function neighbours(text: string): string[] {
  return [...piecesOf(text), 'end'].map((piece, at, all) => `${all[at - 1]} ${piece}`);
}
