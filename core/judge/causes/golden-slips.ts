// Slips in a golden, which would otherwise be blamed on the student.
import { basename } from 'node:path';
import type { Run } from '../../run/run';
import type { SourceCode } from '../../solution/built-program';
import { withoutNewline, type Exchange } from '../../transcript/transcript';
import { firstDifference } from '../../compare/difference';
import type { Mistake } from '../../explain/mistake';
import type { Expected, Screens } from '../../compare/verdict';

type Slip = Pick<Mistake, 'hint' | 'signature' | 'suspectsGolden'>;

export function goldenSlip(
  expected: Expected,
  run: Run,
  screens: Screens,
  { code, goldens }: { code?: SourceCode | undefined; goldens?(): readonly Exchange[] },
): Slip | undefined {
  const hint = expected.inputFile
    ? copiedFromTerminal(expected, run, goldens)
    : (outputInBrackets(expected, run, screens, code) ?? closedLastPrompt(expected, run));
  return hint === undefined ? undefined : { hint, signature: 'golden', suspectsGolden: true };
}

/** The program prints the very brackets at which the golden types. */
function outputInBrackets(
  { inputs }: Expected,
  run: Run,
  { want, got, rules }: Screens,
  code?: SourceCode,
): string | undefined {
  const difference = firstDifference(want, got, rules);
  if (!difference) return undefined;
  const { column } = difference.got;
  const printed = /^\[.*\]$/.exec(difference.got.text.slice(column).trimEnd())?.[0];
  const isTypedThere = ({ at, text }: Expected['inputs'][0]): boolean =>
    at === difference.want.offset + difference.want.column &&
    `[${withoutNewline(text)}]` === printed;
  // A program that reads nothing, and holds the sample as text, has only copied it.
  const isCopied =
    run.inputs.length === 0 &&
    code?.literals.some(({ text }) => printed && text.includes(printed) && /\d/.test(printed));
  const readsThere = run.inputs.length === inputs.length && run.inputs.some(({ seen }) => seen);
  if (
    !printed ||
    !inputs.some(isTypedThere) ||
    isCopied ||
    readsThere ||
    difference.got.end === 'input'
  )
    return undefined;
  return `The golden is at fault, it seems. Its line ends in ${printed.slice(0, 60)}, which means typed input, but the program prints that text. If it is output, end the golden's line with {eol}.`;
}

/** The expected output is the program's with each typed line in it, as a terminal shows them. */
function copiedFromTerminal(
  expected: Expected,
  run: Run,
  goldens?: () => readonly Exchange[],
): string | undefined {
  const { inputs, inputFile = '' } = expected;
  if (inputs.length === 0 || run.output.trim() === '') return undefined;
  const pieces = aroundTypedLines(expected);
  if (pieces?.join('').trimEnd() !== run.output.trimEnd()) return undefined;
  // An answer may happen to equal the input, but not in every golden, nor between a prompt and more output.
  const followsPrompt = /[^\n]$/.test(pieces[0]?.slice(-1) ?? '') && pieces.at(-1) !== '';
  if (!followsPrompt && !(goldens?.() ?? []).every(aroundTypedLines)) return undefined;
  const name = basename(inputFile).replace(/\.in$/i, '.out');
  return `The output is right but for the typed lines, which ${name} holds too. If that file was copied from a terminal, it is at fault: make a transcript of it with "goldenrun record --from". If not, the program must print each line that it reads.`;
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

/** A golden that ends in a wait, whose last prompt took the newline that ends the file. */
function closedLastPrompt({ output }: Expected, run: Run): string | undefined {
  const differsInEnd = output.endsWith('\n') && !run.output.endsWith('\n');
  if (!run.endedWaiting || !differsInEnd || output.trimEnd() !== run.output.trimEnd())
    return undefined;
  return `The output is right, but the program waits on the line of its last prompt, and the golden ends that line. If the prompt should stay open, the golden is at fault: end it with {no-eol}. If not, the program must end the line.`;
}
