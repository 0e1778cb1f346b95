import { editDistance } from '../../support/edit-distance';
import { count } from '../../support/words';
import type { Tolerances } from '../../suite/settings';
import { areTextsEqual, isFinalNewline, isGlued, type Difference } from '../compare/difference';
import type { Diagnosis } from '../failure';
import { nearMissCause, remainders, wordingCause } from './wording';
import { partingOf } from '../compare/match-text';
import { numberCause } from './numbers';
import { readCause } from './reading';
import { isBlank, type ScreenLine } from '../compare/screen';

/** How many lines ahead to look for the place where the two outputs agree again. */
const LOOKAHEAD = 200;

interface Context {
  tolerances: Tolerances;
  /** Offsets in the expected output at which a line is typed. */
  readsAt: ReadonlySet<number>;
}

/** Names a difference. The order runs from the most specific explanation to the least. */
export function textCause(difference: Difference, context: Context): Diagnosis {
  return (
    endOfOutput(difference) ??
    readCause(difference, context.readsAt) ??
    nearMissCause(difference) ??
    blankLine(difference, context) ??
    lineBreak(difference) ??
    wholeLines(difference, context) ??
    numberCause(...remainders(difference)) ??
    wordingCause(difference)
  );
}

function endOfOutput(difference: Difference): Diagnosis | undefined {
  const { want, got, wantAfter, gotAfter } = difference;
  if (isFinalNewline(difference)) {
    const hint =
      got.end === 'end'
        ? 'Your last line has no newline at its end. Use println, endl or \\n.'
        : 'The last line should not end with a newline. Print it without one.';
    return { cause: 'final-newline', hint };
  }
  const stopsHere = (line: typeof want): boolean =>
    line.end === 'end' && (line.text === '' || areTextsEqual(difference));
  const onlyBlanks = (line: typeof want, after: ScreenLine[]): boolean =>
    line.end === 'newline' &&
    isBlank(line.text.slice(line.column)) &&
    after.every(({ text }) => isBlank(text));
  if (stopsHere(got)) {
    return onlyBlanks(want, wantAfter)
      ? {
          cause: 'blank-line',
          hint: 'The output should end with a blank line. Print one more newline.',
        }
      : {
          cause: 'missing-output',
          hint: 'Your output ends here, but more is expected. Does the program stop too early?',
        };
  }
  if (stopsHere(want) && !(got.end === 'end' && isBlank(got.text))) {
    return onlyBlanks(got, gotAfter)
      ? {
          cause: 'blank-line',
          hint: 'You print a blank line at the very end. Remove the extra newline.',
        }
      : {
          cause: 'extra-output',
          hint: 'The output should end here, but you print more. Remove it.',
        };
  }
  return undefined;
}

function blankLine(difference: Difference, context: Context): Diagnosis | undefined {
  const { want, got } = difference;
  const isBlankLine = (line: ScreenLine): boolean => line.end === 'newline' && isBlank(line.text);
  if (!isBlankLine(got) && !isBlankLine(want)) return undefined;
  const hint = isBlankLine(got)
    ? 'You print a blank line here that the sample does not have. Look for an extra println, endl or \\n.'
    : 'A blank line is missing here. Print one more newline.';
  return otherTextFollows(difference, context) ?? { cause: 'blank-line', hint };
}

/** A blank line is not the mistake if the text after it is different too. */
function otherTextFollows(difference: Difference, context: Context): Diagnosis | undefined {
  const textsOf = (first: ScreenLine, after: ScreenLine[]): string[] =>
    [first, ...after.slice(0, LOOKAHEAD)].map(({ text }) => text.trim()).filter(Boolean);
  const [due, ...dueLater] = textsOf(difference.want, difference.wantAfter);
  const [printed, ...printedLater] = textsOf(difference.got, difference.gotAfter);
  if (!due || !printed || editDistance(due, printed) <= Math.max(due.length, printed.length) / 2) {
    return undefined;
  }
  const isShifted = dueLater.includes(printed) || printedLater.includes(due);
  const quote = (text: string): string => JSON.stringify(text.slice(0, 60));
  const hint = `Your next text is ${quote(printed)} instead of ${quote(due)}. Follow the input through your code: does it take the right branch?`;
  return (isShifted ? wholeLines(difference, context) : undefined) ?? { cause: 'other', hint };
}

function lineBreak(difference: Difference): Diagnosis | undefined {
  const { want, got, gotAfter } = difference;
  if (want.end === 'newline' && isGlued(difference)) {
    return {
      cause: 'spacing',
      hint: 'The line should end here, but yours runs on into the next. Use println, endl or \\n.',
    };
  }
  const next = gotAfter[0]?.text.trim();
  if (
    got.end === 'newline' &&
    isBlank(got.text.slice(got.column)) &&
    next &&
    want.text.slice(want.column).trim().startsWith(next)
  ) {
    return {
      cause: 'spacing',
      hint: 'You start a new line here, in the middle of one. Use print, not println.',
    };
  }
  return undefined;
}

/** Lines added or left out: the outputs agree again once some are skipped. */
function wholeLines(difference: Difference, { tolerances }: Context): Diagnosis | undefined {
  const { want, got, wantAfter, gotAfter } = difference;
  const agree = (a?: ScreenLine, b?: ScreenLine): boolean =>
    a !== undefined && b !== undefined && !partingOf(a.text, b.text, tolerances);
  const skipped = (
    first: ScreenLine,
    after: ScreenLine[],
    fits: (line: ScreenLine, next?: ScreenLine) => boolean,
  ): number => {
    // A menu comes round again after the next input, which proves nothing.
    const lines = [first, ...after.slice(0, LOOKAHEAD)];
    const stop = lines.findIndex(({ end }) => end !== 'newline');
    const found = lines.findIndex((line, index) => index > 0 && fits(line, lines[index + 1]));
    return found < 0 || (stop >= 0 && found > stop) ? Infinity : found;
  };
  const extra = skipped(
    got,
    gotAfter,
    (line, next) =>
      agree(want, line) && (!agree(wantAfter[0], gotAfter[0]) || agree(wantAfter[0], next)),
  );
  const missing = skipped(
    want,
    wantAfter,
    (line, next) =>
      agree(line, got) && (!agree(wantAfter[0], gotAfter[0]) || agree(next, gotAfter[0])),
  );
  if (extra === Infinity && missing === Infinity) return undefined;
  return extra <= missing
    ? {
        cause: 'extra-output',
        hint: `You print ${count(extra, 'extra line')} here. Remove the extra output: debug messages belong on stderr.`,
      }
    : {
        cause: 'missing-output',
        hint: `Your output leaves out ${count(missing, 'line')} here, starting with the expected one.${got.end === 'input' ? ' Does it refuse an answer that it should accept?' : ''}`,
      };
}
