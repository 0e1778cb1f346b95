import { areTextsEqual, isGlued, isReadDue, type Difference } from '../compare/difference';
import type { Diagnosis } from '../failure';
import { isBlank, type ScreenLine } from '../compare/screen';

/** For a difference at a prompt. `readsAt` holds the offsets in the expected output at which a line is typed. */
export function readCause(
  difference: Difference,
  readsAt: ReadonlySet<number>,
): Diagnosis | undefined {
  return skippedRead(difference) ?? promptNewline(difference, readsAt) ?? misplacedRead(difference);
}

function promptNewline(
  difference: Difference,
  readsAt: ReadonlySet<number>,
): Diagnosis | undefined {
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

function misplacedRead(difference: Difference): Diagnosis | undefined {
  const { want, got, wantAfter, gotAfter } = difference;
  if (got.end === 'input' && got.column === got.text.length) {
    const firstText = (lines: string[]): string | undefined =>
      lines.find((text) => !isBlank(text))?.trim();
    const owed = firstText(textsUntilRead(want, wantAfter));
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
  return undefined;
}

/** The prompt is right, and more text follows it before the program reads. */
function skippedRead({ want, got, gotAfter }: Difference): Diagnosis | undefined {
  if (!isReadDue(want)) return undefined;
  const extra = textsUntilRead(got, gotAfter)
    .map((text) => text.trim())
    .join('');
  // A mark or two after a prompt is a slip in the prompt.
  if (extra.length <= (want.text === '' ? 0 : 2)) return undefined;
  const hint =
    'Your program should wait for input here, but prints more. Remove that, or find out why the read is skipped.';
  return { cause: 'extra-output', hint };
}

/** The text from the difference up to the next read, or the end, line by line. */
function textsUntilRead(first: Difference['want'], after: readonly ScreenLine[]): string[] {
  const lines = [{ ...first, text: first.text.slice(first.column) }, ...after];
  return lines
    .slice(0, lines.findIndex(({ end }) => end !== 'newline') + 1)
    .map(({ text }) => text);
}
