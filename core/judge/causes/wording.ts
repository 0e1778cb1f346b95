// Causes for a stretch of one line.
import { editDistance } from '../../support/edit-distance';
import { strayByte } from '../../support/visible';
import { count } from '../../support/words';
import type { Diagnosis } from '../../explain/mistake';
import { quoted } from './advice';
import { characterAt, isHardToSee, nameOf, plainLooking } from '../../compare/characters';

const COLOUR_CODE = new RegExp(String.raw`\x1b\[[\d;]*[A-Za-z]`, 'g');

export interface Stretch {
  want: string;
  got: string;
  /** The characters at which the lines part. */
  wanted: string | undefined;
  printed: string | undefined;
  /** What it ends, if it reaches the end of both lines. */
  ends: 'line' | 'prompt' | undefined;
}

export function stretchOf(
  want: string,
  got: string,
  rest: [string, string],
  ends: Stretch['ends'],
): Stretch & { shared: number } {
  let shared = 0;
  while (shared < want.length && want[shared] === got[shared]) shared++;
  const [wanted, printed] = [want + rest[0], got + rest[1]].map((text) =>
    characterAt(text, shared),
  );
  return { want, got, wanted, printed, ends, shared };
}

export function wordingCause(stretch: Stretch): Diagnosis {
  return nearMiss(stretch) ?? otherWords(stretch);
}

/** For texts that look alike, or would but for spaces or capitals. */
function nearMiss(stretch: Stretch): Diagnosis | undefined {
  const { want, got, wanted, printed, ends } = stretch;
  const sameAfter = (change: (text: string) => string): boolean => change(want) === change(got);
  const swap = `You print ${nameOf(printed)} where ${nameOf(wanted)} is expected.`;

  if (ends && sameAfter((text) => text.replace(/\r$/, ''))) {
    const hint = got.endsWith('\r')
      ? 'Your line ends with a carriage return (\\r), as on Windows. End it with \\n alone.'
      : 'This line should end with a carriage return before its newline (\\r\\n).';
    return { cause: 'line-ending', hint };
  }
  if (
    ends &&
    sameAfter((text) => text.trimEnd()) &&
    !/[^ \t]/.test((wanted ?? '') + (printed ?? ''))
  )
    return trailingSpace(stretch);
  if (sameAfter(plainLooking)) {
    const fix = isHardToSee(printed) ? 'Retype it by hand.' : 'Copy it from the sample.';
    return { cause: 'lookalike-character', hint: `${swap} ${fix}` };
  }
  if (sameAfter((text) => text.replace(/[ \t]/g, ''))) {
    const amount = `You print ${got.length > want.length ? 'more' : 'less'} space here than the sample has.`;
    return { cause: 'spacing', hint: `The spacing differs. ${wanted === printed ? amount : swap}` };
  }
  if (sameAfter((text) => text.toLowerCase()))
    return { cause: 'letter-case', hint: `Capital and small letters differ. ${swap}` };
  if (sameAfter((text) => text.replace(COLOUR_CODE, ''))) {
    const cause = printed === '\x1b' ? 'extra-output' : 'missing-output';
    return { cause, hint: `Colour and cursor codes count as output. ${swap}` };
  }
  const stray = [...got.slice(0, 200)].find((character) => strayByte(character) !== undefined);
  if (stray === undefined) return undefined;
  const instead =
    stray === printed && wanted !== undefined ? `, where ${nameOf(wanted)} is expected` : '';
  return {
    cause: 'other',
    hint: `You print ${nameOf(stray)}, which is not a character${instead}.`,
  };
}

function otherWords({ want, got, wanted, printed }: Stretch): Diagnosis {
  const [a, b] = [want.trim(), got.trim()];
  const isMark = (text: string): boolean => text.length <= 2 && !/[\p{L}\p{N}]/u.test(text);
  const isSlip =
    (isMark(a) && isMark(b)) ||
    (a !== '' &&
      b !== '' &&
      !/\d/.test(a + b) &&
      editDistance(a, b) <= Math.min(Math.max(a.length / 8, a.length > 4 ? 2 : 1), 5));
  if (a === '' && want !== '' && b === got)
    return {
      cause: 'other',
      hint: `You print ${quoted(b)} where the sample has ${count(want.length, want[0] === '\t' ? 'tab' : 'space')}.`,
    };
  if (a === '')
    return {
      cause: isSlip ? 'spelling' : 'extra-output',
      hint: `You print ${quoted(b)} here, where the sample has nothing.`,
    };
  if (b === '')
    return {
      cause: isSlip ? 'spelling' : 'missing-output',
      hint: `Your line lacks ${quoted(a)} here.`,
    };
  const unseen =
    isHardToSee(wanted) || isHardToSee(printed)
      ? ` That is ${nameOf(printed)} for ${nameOf(wanted)}.`
      : '';
  return {
    cause: isSlip ? 'spelling' : 'other',
    hint: `You print ${quoted(b)} where ${quoted(a)} is expected.${unseen}`,
  };
}

function trailingSpace({ want, got, ends }: Stretch): Diagnosis {
  const excess = got.length - want.length;
  const spaces = count(
    Math.abs(excess) || 1,
    (excess > 0 ? got : want).endsWith('\t') ? 'tab' : 'space',
  );
  const hint =
    excess > 0
      ? `Your ${ends} ends with ${spaces} too many.`
      : `This ${ends} should end with ${spaces} more.`;
  return { cause: 'trailing-space', hint };
}
