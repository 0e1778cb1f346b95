import { count } from '../support/words';
import type { Tolerances } from '../transcript/settings';
import { areTextsEqual, isFinalNewline, type Difference } from './difference';
import type { Diagnosis } from './failure';
import { nearMissCause, remainders, wordingCause } from './line-cause';
import { partingOf } from './match-text';
import { numberCause } from './number-cause';
import { isBlank, type ScreenLine } from './screen';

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
    promptNewline(difference, context) ??
    misplacedRead(difference) ??
    nearMissCause(difference) ??
    blankLine(difference) ??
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

function promptNewline(difference: Difference, { readsAt }: Context): Diagnosis | undefined {
  const { want, got } = difference;
  const at = want.offset + want.column;
  const hasPrompt = !isBlank(want.text.slice(0, want.column));
  // println("Name:") for print("Name: ") is one mistake, though it loses the space as well.
  const spaceLeft = /^ */.exec(want.text.slice(want.column))?.[0].length ?? 0;
  if (
    hasPrompt &&
    got.end === 'newline' &&
    got.column === got.text.length &&
    readsAt.has(at + spaceLeft)
  ) {
    const hint =
      'The answer is typed on the same line as this prompt, but you end the line. Use print, not println, and no endl or \\n.';
    return { cause: 'prompt-newline', hint };
  }
  const goesOn = got.end !== 'newline' || !isBlank(got.text.slice(got.column));
  const isNewlineDue =
    want.end === 'newline' && want.column === want.text.length && readsAt.has(at + 1);
  if (
    hasPrompt &&
    isNewlineDue &&
    goesOn &&
    (isBlank(got.text.slice(got.column)) || isGlued(difference))
  ) {
    const hint =
      'The answer is typed on the line below this prompt, but you stay on the same line. Use println, endl or \\n.';
    return { cause: 'prompt-newline', hint };
  }
  return undefined;
}

/** Whether the line that was printed runs on into the next expected one. */
function isGlued({ want, got, wantAfter }: Difference): boolean {
  const next = wantAfter[0]?.text.trim();
  return (
    Boolean(next) &&
    isBlank(want.text.slice(want.column)) &&
    got.text.slice(got.column).trim() === next
  );
}

function misplacedRead(difference: Difference): Diagnosis | undefined {
  const { want, got, wantAfter, gotAfter } = difference;
  if (got.end === 'input' && got.column === got.text.length) {
    const firstText = (lines: string[]): string | undefined =>
      lines.find((text) => !isBlank(text))?.trim();
    const untilRead =
      want.end === 'newline'
        ? wantAfter.slice(0, wantAfter.findIndex(({ end }) => end !== 'newline') + 1)
        : [];
    const owed = firstText([want.text.slice(want.column), ...untilRead.map(({ text }) => text)]);
    if (owed === undefined) return undefined;
    if (firstText(gotAfter.map(({ text }) => text))?.startsWith(owed)) {
      const hint =
        'Your program waits for input before it prints this, so a user would not see it in time. Print it first (and flush), then read.';
      return { cause: 'read-before-prompt', hint };
    }
    if (got.text !== '' && !areTextsEqual(difference)) return undefined;
    return {
      cause: 'missing-output',
      hint: 'Your program waits for input here, but it should print this first.',
    };
  }
  if (want.end === 'input' && want.text === '' && !isBlank(got.text)) {
    const hint =
      'Your program should wait for input here, but prints this. Remove it, or if a read was skipped, look for a nextLine or getline just after reading a number.';
    return { cause: 'extra-output', hint };
  }
  return undefined;
}

function blankLine({ want, got }: Difference): Diagnosis | undefined {
  const isBlankLine = (line: ScreenLine): boolean => line.end === 'newline' && isBlank(line.text);
  if (isBlankLine(got)) {
    return {
      cause: 'blank-line',
      hint: 'You print a blank line here that the sample does not have. Look for an extra println, endl or \\n.',
    };
  }
  if (isBlankLine(want)) {
    return { cause: 'blank-line', hint: 'A blank line is missing here. Print one more newline.' };
  }
  return undefined;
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
        hint: `Your output leaves out ${count(missing, 'line')} here, starting with the expected one.`,
      };
}
