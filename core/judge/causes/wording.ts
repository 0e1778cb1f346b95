import { editDistance } from '../../support/edit-distance';
import { strayByte } from '../../support/visible';
import { count, trimEnd } from '../../support/words';
import { characterAt, isHardToSee, nameOf, plainLooking } from './characters';
import type { Difference } from '../compare/difference';
import type { Diagnosis } from '../failure';

const COLOUR_CODE = new RegExp(String.raw`\x1b\[[\d;]*[A-Za-z]`, 'g');

/** The two lines from the start of the word in which they part. What came before was accepted. */
export function remainders({ want, got }: Difference): [string, string] {
  let back = 0;
  while (/[^\s\ud800]/u.test(want.text.charAt(want.column - back - 1))) {
    if (want.text[want.column - back - 1] !== got.text[got.column - back - 1]) break;
    back++;
  }
  return [want.text.slice(want.column - back), got.text.slice(got.column - back)];
}

/** For lines that look alike, or would but for spaces or capitals. */
export function nearMissCause(difference: Difference): Diagnosis | undefined {
  const [want, got] = remainders(difference);
  const sameAfter = (change: (text: string) => string): boolean => change(want) === change(got);
  const [wanted, printed] = charactersAt(difference);
  const swap = `You print ${nameOf(printed)} where ${nameOf(wanted)} is expected.`;

  if (want === got) return undefined;
  if (sameAfter((text) => trimEnd(text, '\r')) || (printed === '\r' && wanted === undefined)) {
    const hint =
      printed === '\r'
        ? 'Your line ends with a carriage return (\\r), as on Windows. End it with \\n alone.'
        : 'This line should end with a carriage return before its newline (\\r\\n).';
    return { cause: 'line-ending', hint };
  }
  if (sameAfter((text) => trimEnd(text, ' \t')))
    return trailingSpace(difference, got.length - want.length);
  if (sameAfter(plainLooking)) {
    const fix = isHardToSee(printed)
      ? 'Retype it by hand: pasting from a handout does this.'
      : 'Copy it from the sample.';
    return { cause: 'lookalike-character', hint: `${swap} ${fix}` };
  }
  if (sameAfter((text) => text.replace(/[ \t]/g, ''))) {
    return { cause: 'spacing', hint: `Only the spacing differs. ${swap}` };
  }
  if (sameAfter((text) => text.toLowerCase())) {
    return { cause: 'letter-case', hint: `Only capital and small letters differ. ${swap}` };
  }
  if (sameAfter((text) => text.replace(COLOUR_CODE, ''))) {
    const kind = printed === '\x1b' ? 'extra-output' : 'missing-output';
    return { cause: kind, hint: `Colour and cursor codes count as output. ${swap}` };
  }
  if (printed !== undefined && strayByte(printed) !== undefined) {
    return {
      cause: 'other',
      hint: `${swap} That is not UTF-8: print text in UTF-8, and check for uninitialised characters.`,
    };
  }
  return undefined;
}

/** For lines whose words differ. */
export function wordingCause(difference: Difference): Diagnosis {
  const { want, got } = difference;
  const [wanted, printed] = charactersAt(difference);
  const swap = `You print ${nameOf(printed)} where ${nameOf(wanted)} is expected.`;
  const distance = editDistance(...remainders(difference));
  const isSlip =
    distance <= Math.max(2, Math.min(want.text.length / 8, 5)) && distance < want.text.length;
  if (isSlip && distance < got.text.length) {
    return {
      cause: 'spelling',
      hint: `${swap} Check the spelling and punctuation, letter by letter.`,
    };
  }
  if (wanted === undefined || (want.text !== '' && got.text.endsWith(want.text))) {
    return {
      cause: 'extra-output',
      hint: 'Your line has extra text. Remove it: debug output belongs on stderr.',
    };
  }
  if (printed === undefined || want.text.endsWith(got.text)) {
    return {
      cause: 'missing-output',
      hint: 'Part of this line is missing from your output. Print all of it.',
    };
  }
  const unseen = isHardToSee(wanted) || isHardToSee(printed) ? `${swap} ` : '';
  return {
    cause: 'other',
    hint: `${unseen}Your program prints something else here. Follow the input through your code: does it take the right branch?`,
  };
}

function charactersAt({ want, got }: Difference): [string | undefined, string | undefined] {
  return [characterAt(want.text, want.column), characterAt(got.text, got.column)];
}

function trailingSpace({ want, got }: Difference, excess: number): Diagnosis {
  const what = want.end === 'input' ? 'prompt' : 'line';
  const longer = excess > 0 ? got : want;
  const spaces = count(
    Math.abs(excess) || 1,
    longer.text.slice(longer.column).includes('\t') ? 'tab' : 'space',
  );
  const hint =
    excess > 0
      ? `Your ${what} ends with ${spaces} too many. Remove it from the end of the string.`
      : `This ${what} should end with ${spaces} more. Add it inside the quotes.`;
  return { cause: 'trailing-space', hint };
}
