import type { CaseSettings } from '../../suite/settings';
import { decimalCommaCause, numberCause } from '../causes/numbers';
import { stretchOf, wordingCause } from '../causes/wording';
import { differingParts, type Part } from '../../compare/parts';
import type { ScreenLine } from '../../compare/screen';
import { isSameValue } from '../../compare/tokens';
import type { Diagnosis } from '../../explain/mistake';

/** A difference, before its kind is known. */
export interface Slip extends Diagnosis {
  /** Where it starts on each side. */
  want: ScreenLine & { column: number };
  got: ScreenLine & { column: number };
  /** The lines that it concerns, and what the expected ones would be with this slip alone. */
  lines?: { want: ScreenLine[]; got: ScreenLine[]; alone: ScreenLine[] };
  parts?: { expected: string; got: string };
  /** The stretch of the printed line whose text a string of the program may hold. */
  printed?: readonly [number, number];
  isExtraNewline?: boolean;
}

/** Each way in which two lines that stand for each other differ in their text. */
export function slipsInLine(want: ScreenLine, got: ScreenLine, rules: CaseSettings): Slip[] {
  const all = differingParts(want.text, got.text, rules);
  const textsOf = (part: Part): [string, string] => [
    want.text.slice(...part.want),
    got.text.slice(...part.got),
  ];
  const numbers = all.filter(({ isNumber }) => isNumber);

  function slipOf(part: Part, others: readonly Part[], diagnosis: Diagnosis, shared: number): Slip {
    const [expected, printed] = textsOf(part);
    const text = others.reduceRight(
      (line, each) => line.slice(0, each.want[0]) + textsOf(each)[1] + line.slice(each.want[1]),
      want.text,
    );
    return {
      ...diagnosis,
      want: { ...want, column: part.want[0] + shared },
      got: { ...got, column: part.got[0] + shared },
      lines: { want: [want], got: [got], alone: [{ ...want, text }] },
      parts: { expected, got: printed },
      ...(!part.isNumber && { printed: coreOf(part.got, expected, printed, shared) }),
    };
  }

  const commas = all.length > 0 && decimalCommaCause(want.text, got.text);
  return (commas ? all.slice(0, 1) : all).flatMap((part) => {
    const [a, b] = textsOf(part);
    const rest: [string, string] = [
      want.text.slice(part.want[1], part.want[1] + 2),
      got.text.slice(part.got[1], part.got[1] + 2),
    ];
    const ends = rest.join('') === '' ? (want.end === 'input' ? 'prompt' : 'line') : undefined;
    const stretch = stretchOf(a, b, rest, ends);
    if (commas) return slipOf(part, [], commas, stretch.shared);
    if (part.isNumber) {
      // The wrong numbers of a line are one slip, and those that are only written wrongly another.
      const isRight = (each: Part): boolean => isSameValue(...textsOf(each));
      const alike = numbers.filter((each) => isRight(each) === isRight(part));
      const pairs = alike.map(textsOf) as [[string, string]];
      return part === alike[0]
        ? slipOf(part, alike, numberCause(pairs, isRight(part)), stretch.shared)
        : [];
    }
    // Wrong numbers within a reworded stretch are a slip of their own.
    const inside = numbers.filter(
      ({ got: [start, end] }) => start >= part.got[0] && end <= part.got[1],
    );
    const reworded = inside.reduceRight(
      (text, each) =>
        text.slice(0, each.got[0] - part.got[0]) +
        textsOf(each)[0] +
        text.slice(each.got[1] - part.got[0]),
      b,
    );
    const slip = slipOf(part, [], wordingCause({ ...stretch, got: reworded }), stretch.shared);
    const alone = [
      {
        ...want,
        text: want.text.slice(0, part.want[0]) + reworded + want.text.slice(part.want[1]),
      },
    ];
    return { ...slip, lines: { want: [want], got: [got], alone } };
  });
}

/** A printed stretch without the start and the end that it shares with the expected one. */
function coreOf([start, end]: Part['got'], want: string, got: string, shared: number): Part['got'] {
  let tail = 0;
  while (
    tail < Math.min(want.length, got.length) - shared &&
    want.at(-1 - tail) === got.at(-1 - tail)
  )
    tail++;
  return [start + shared, end - tail];
}
