// Causes for whole lines, and for where lines end.
import type { SourceCode } from '../../solution/built-program';
import { count } from '../../support/words';
import type { ScreenLine } from '../../compare/screen';
import type { Diagnosis, ShownLine } from '../../explain/mistake';
import { lineAdvice, quoted } from './advice';

type End = ShownLine['end'];

/** For a line whose end differs. `isPrompt` says that input follows it in the golden. */
export function lineEndCause(want: End, got: End, isPrompt: boolean, code?: SourceCode): Diagnosis {
  const { end, stay } = lineAdvice(code);
  if (isPrompt) {
    const hint =
      got === 'newline'
        ? `The answer is typed on the same line as this prompt, but you end the line. ${stay}`
        : `The answer is typed on the line below this prompt, but you stay on the same line. ${end}`;
    return { cause: 'prompt-newline', hint };
  }
  if (want === 'newline' && got === 'end')
    return { cause: 'final-newline', hint: `Your last line has no newline at its end. ${end}` };
  if (want === 'end')
    return { cause: 'final-newline', hint: `The last line should not end with a newline. ${stay}` };
  const hint =
    want === 'newline'
      ? `The line should end here, but yours runs on. ${end}`
      : `You start a new line here, in the middle of one. ${stay}`;
  return { cause: 'spacing', hint };
}

export function blankLinesCause(lines: number, isExtra: boolean, isAtEnd: boolean): Diagnosis {
  const some = lines === 1 ? 'a blank line' : `${lines} blank lines`;
  const where = isAtEnd ? 'at the very end' : 'here';
  const hint = isExtra
    ? `You print ${some} ${where} that the sample does not have.`
    : `The sample has ${some} ${where} that you do not print.`;
  return { cause: 'blank-line', hint };
}

/** `next` is what the golden does in their place. */
export function extraLinesCause(lines: readonly ScreenLine[], next: End | 'text'): Diagnosis {
  const what = `${count(lines.length, 'extra line')}${lines.length > 1 ? ', starting with' : ','} ${quoted(lines[0]?.text ?? '')}`;
  const instead = {
    input: 'Your program should wait for input here, but prints',
    end: 'The output should end here, but you print',
  };
  return {
    cause: 'extra-output',
    hint: `${next === 'input' || next === 'end' ? instead[next] : 'You print'} ${what}.`,
  };
}

/** `next` is what the program does in their place. */
export function missingLinesCause(lines: readonly ScreenLine[], next: End | 'text'): Diagnosis {
  const what =
    lines.length > 1
      ? `${lines.length} lines, starting with ${quoted(lines[0]?.text ?? '')}`
      : quoted(lines[0]?.text ?? '');
  const instead = {
    input: `Your program waits for input here, but it should first print ${what}.`,
    end: `Your output ends here, but more is expected: ${what}.`,
  };
  return {
    cause: 'missing-output',
    hint: next === 'input' || next === 'end' ? instead[next] : `Your output leaves out ${what}.`,
  };
}

export const SPACE_FOR_NEWLINE: Diagnosis = {
  cause: 'spacing',
  hint: 'The line should end here, but yours runs on, with a space in place of the newline.',
};

export const OTHER_ORDER: Diagnosis = {
  cause: 'other',
  hint: 'You print the right lines, but in another order.',
};

export const READ_BEFORE_PROMPT: Diagnosis = {
  cause: 'read-before-prompt',
  hint: 'Your program waits for input before it prints this, so a user would not see it in time. Print it first, then read.',
};
