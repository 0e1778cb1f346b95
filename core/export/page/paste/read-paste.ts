// From a paste to the lines of one run.
import { endingOnWindows } from '../../../execute/process/portable/windows-crashes';
import { similarity } from '../../../judge/compare/similarity';
import type { Run } from '../../../judge/run';
import type { Traits } from '../../../judge/traits';
import { TRAITS as C } from '../../../languages/c/traits';
import { TRAITS as JAVA } from '../../../languages/java/traits';
import { TRAITS as PYTHON } from '../../../languages/python/traits';
import { splitAtForeignLines, type Stretch } from './foreign-lines';
import { resembles, zeroNumbers, type KnownText } from './known-text';

/** The widths at which the console of Windows breaks a line for good. */
const WIDTHS = [80, 120];
/** The user stopped the program here, so what follows is none of its doing. */
const INTERRUPTION = /\^C(?:Traceback.*)?$/;

/** How each runtime starts to tell of a crash. */
const CRASHES: [RegExp, Traits, Pick<Run, 'exitCode' | 'signal'>][] = [
  [/Traceback \(most recent call last\):$/, PYTHON, { exitCode: 1 }],
  [/Exception in thread "main"/, JAVA, { exitCode: 1 }],
  [/terminate called (?:after|without)/, C, { signal: 'SIGABRT' }],
  [/(?:zsh: s|S)egmentation fault/, C, { signal: 'SIGSEGV' }],
  [/(?:zsh: f|F)loating point exception/, C, { signal: 'SIGFPE' }],
];

/** An IDE adds 128 to the number of the signal. */
const SIGNALS: Record<number, string> = { 134: 'SIGABRT', 136: 'SIGFPE', 139: 'SIGSEGV' };
const CONTROL_C_ON_WINDOWS = 0xc000013a;

export interface Pasted extends Stretch {
  crash?: { traits: Traits; ending: Pick<Run, 'stderr' | 'exitCode' | 'signal'> };
  /** How many other lines were passed over. */
  passedOver: number;
  /** Whether any of it is like what the program should print. */
  isLikeProgram: boolean;
}

/** Of several commands, the last that printed much like the program counts. */
export function readPaste(
  paste: string,
  { printed: known, answered }: KnownText,
): Pasted | undefined {
  const shapes = known.map(zeroNumbers);
  const isExpected = (line: string): boolean =>
    line.trimEnd().endsWith('%')
      ? known.some((each) => each.endsWith('%') && similarity(each, line) > 0.6)
      : resembles(zeroNumbers(line), shapes, 0.9) || answered.includes(line.trimEnd());
  const stretches = splitAtForeignLines(paste, isExpected);
  const isOfProgram = ({ lines }: Stretch): boolean =>
    lines.slice(0, 20).some((line) => resembles(line, known, 0.5));
  const ofProgram = stretches.findLast(isOfProgram);
  const stretch = ofProgram ?? stretches.at(-1);
  if (!stretch) return undefined;

  const hasText = (line: string): boolean => line.trim() !== '';
  const passedOver =
    paste.split('\n').filter(hasText).length - stretch.lines.filter(hasText).length;
  const joined = joinWrapped(stretch.lines, known);
  const lines = cutAt(joined, INTERRUPTION)?.before ?? joined;
  const pasted = { ...stretch, lines, passedOver, isLikeProgram: ofProgram !== undefined };
  for (const [opening, traits, exit] of CRASHES) {
    const cut = known.some((line) => opening.test(line)) ? undefined : cutAt(pasted.lines, opening);
    if (cut) {
      const crash = { traits, ending: { ...exit, stderr: `${cut.rest.join('\n')}\n` } };
      return { ...pasted, lines: cut.before, endsMidLine: false, crash };
    }
  }
  const signal = signalBehind(pasted.exitCode);
  return signal ? { ...pasted, crash: { traits: C, ending: { signal, stderr: '' } } } : pasted;
}

function signalBehind(exitCode = 0): string | undefined {
  const unsigned = exitCode >>> 0;
  if (unsigned === CONTROL_C_ON_WINDOWS) return undefined;
  return SIGNALS[exitCode] ?? endingOnWindows(unsigned).signal;
}

function cutAt(
  lines: readonly string[],
  pattern: RegExp,
): { before: string[]; rest: string[] } | undefined {
  const row = lines.findIndex((line) => pattern.test(line.trimEnd()));
  const line = lines[row];
  if (line === undefined) return undefined;
  const column = line.trimEnd().search(pattern);
  return {
    before: [...lines.slice(0, row), line.slice(0, column)],
    rest: [line.slice(column), ...lines.slice(row + 1)],
  };
}

function joinWrapped(lines: readonly string[], known: readonly string[]): string[] {
  const isWrapped = (line: string): boolean =>
    WIDTHS.some((width) => line.length % width === 0) &&
    !known.includes(line.trimEnd()) &&
    known.some((each) => each.startsWith(line));
  const joined: string[] = [];
  for (const line of lines) {
    const last = joined.at(-1);
    if (last && isWrapped(last)) joined[joined.length - 1] = last + line;
    else joined.push(line);
  }
  return joined;
}
