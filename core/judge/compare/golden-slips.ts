// Slips in a golden, which would otherwise be blamed on the student.
import type { Run } from '../run';
import type { Literal } from '../source-text';
import type { Tolerances } from '../transcript/settings';
import { withoutNewline, type Exchange } from '../transcript/transcript';
import { firstDifference } from './difference';
import type { Expected } from '../expected';
import type { GoldenSlip } from './finding';
import { screensOf } from './verdict';

interface Circumstances {
  rules: Tolerances;
  literals: readonly Literal[];
  goldens(): readonly Exchange[];
}

export function goldenSlip(
  expected: Expected,
  run: Run,
  circumstances: Circumstances,
): GoldenSlip['problem'] | undefined {
  if (expected.readsUnknown)
    return isCopiedFromTerminal(expected, run, circumstances) ? 'copied-from-terminal' : undefined;
  if (hasOutputInBrackets(expected, run, circumstances)) return 'output-in-brackets';
  const { output } = expected;
  const differsInEnd = output.endsWith('\n') && !run.output.endsWith('\n');
  return run.endedWaiting && differsInEnd && output.trimEnd() === run.output.trimEnd()
    ? 'closed-last-prompt'
    : undefined;
}

/** The program prints the very brackets at which the golden types. */
function hasOutputInBrackets(
  expected: Expected,
  run: Run,
  { rules, literals }: Circumstances,
): boolean {
  const readsAll = run.inputs.length === expected.inputs.length;
  if (!run.output.includes(']') || (readsAll && run.inputs.some(({ seen }) => seen))) return false;
  const { want, got } = firstDifference(screensOf(expected, run, rules)) ?? {};
  if (!want || !got || got.end === 'input') return false;
  const printed = got.text.slice(got.column).trimEnd();
  const isTypedThere = expected.inputs.some(
    ({ at, text }) => at === want.offset + want.column && `[${withoutNewline(text)}]` === printed,
  );
  // A program that reads nothing, and holds the sample as text, has only copied it.
  const isCopied =
    run.inputs.length === 0 &&
    /\d/.test(printed) &&
    literals.some(({ text }) => text.includes(printed));
  return isTypedThere && !isCopied;
}

/** The expected output is the program's with each typed line in it, as a terminal shows them. */
function isCopiedFromTerminal(expected: Expected, run: Run, { goldens }: Circumstances): boolean {
  if (expected.inputs.length === 0 || run.output.trim() === '') return false;
  const pieces = aroundTypedLines(expected);
  if (pieces?.join('').trimEnd() !== run.output.trimEnd()) return false;
  // An answer may happen to equal the input, but not in every golden, nor between a prompt and more output.
  const followsPrompt = /[^\n]$/.test(pieces[0]?.slice(-1) ?? '') && pieces.at(-1) !== '';
  return followsPrompt || goldens().every(aroundTypedLines);
}

/** The output around the typed lines, if it holds them all. */
function aroundTypedLines({ output, inputs }: Exchange): string[] | undefined {
  const whole = output.endsWith('\n') ? output : `${output}\n`;
  const pieces: string[] = [];
  let from = 0;
  for (const { text } of inputs) {
    const line = `${withoutNewline(text)}\n`;
    const at = whole.indexOf(line, from);
    if (at < 0) return undefined;
    pieces.push(whole.slice(from, at));
    from = at + line.length;
  }
  return [...pieces, whole.slice(from)];
}
