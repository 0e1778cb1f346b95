import type { Run } from '../run/run';
import type { Attachment } from '../suite/attachments';
import { asTyped } from '../suite/golden';
import type { CaseSettings } from '../suite/settings';
import { exactText } from '../support/exact-bytes';
import type { Exchange } from '../transcript/transcript';
import { hasCrashed } from '../explain/crash';
import { firstDifference } from './difference';
import { toScreen, type ScreenLine } from './screen';

/** What a run should have been. */
export interface Expected extends Exchange {
  /** The line of the golden on which the dialogue starts. */
  firstLine: number;
  /** Set where it is not known when each line is read, or whether it is. */
  inputFile?: string | undefined;
  /** Output that is right too. */
  asSaved?: Exchange | undefined;
  attached?: { writes: readonly Attachment[] } | undefined;
}

/** An expected text beside the program's, each in lines as a person sees them. */
export interface Screens {
  want: ScreenLine[];
  got: ScreenLine[];
  rules: CaseSettings;
}

export function passes(expected: Expected, run: Run, rules: CaseSettings): boolean {
  return (
    endedWell(expected, run, rules) &&
    (isIdentical(expected, run) || agree(screensOf(expected, run, rules))) &&
    (expected.attached?.writes ?? []).every((file) => {
      const found = run.written?.[file.name];
      return found && 'text' in found && isWrittenRight(file, found.text, rules);
    })
  );
}

export function endedWell(expected: Expected, run: Run, rules: CaseSettings): boolean {
  if (run.limit) return false;
  if (rules.end === 'waiting') return run.endedWaiting === true;
  // An .out file says nothing of the exit code.
  const isFree = expected.inputFile !== undefined && rules.exit === undefined;
  return !hasCrashed(run, rules) && (isFree || exitsRight(rules, run));
}

export function exitsRight(
  { exit = 0 }: Pick<CaseSettings, 'exit'>,
  { exitCode }: Pick<Run, 'exitCode'>,
): boolean {
  return exit === 'nonzero' ? exitCode !== 0 : exitCode === exit;
}

export function agree({ want, got, rules }: Screens): boolean {
  return !firstDifference(want, got, rules);
}

/** A failing run is looked at many times in a row, under this tolerance and that. */
let latest: { expected: Expected; run: Run; lines: Omit<Screens, 'rules'> } | undefined;

export function screensOf(expected: Expected, run: Run, rules: CaseSettings): Screens {
  if (latest?.expected !== expected || latest.run !== run)
    latest = { expected, run, lines: linesOf(expected, run) };
  return { ...latest.lines, rules };
}

function linesOf(expected: Expected, run: Run): Omit<Screens, 'rules'> {
  const breaksAt = (input: number): boolean =>
    !expected.inputFile && (run.inputs[input]?.seen ?? true);
  // Many editors leave the last newline off an .out file.
  const mayLackNewline = expected.inputFile && /[^\n]$/.test(expected.output.slice(-1));
  const output =
    mayLackNewline && run.output.endsWith('\n') ? `${expected.output}\n` : expected.output;
  return { want: toScreen({ ...expected, output }, breaksAt), got: toScreen(run, breaksAt) };
}

export function fileScreensOf({ bytes }: Attachment, text: string, rules: CaseSettings): Screens {
  const screen = (output: string): ScreenLine[] => toScreen({ output, inputs: [] }, () => false);
  // CRLF in the expected file may be the program's, as in a CSV, or only an editor's.
  const stripTrailingCr = rules.stripTrailingCr || bytes.includes('\r\n');
  return { want: screen(asTyped(bytes)), got: screen(text), rules: { ...rules, stripTrailingCr } };
}

export function isWrittenRight(file: Attachment, text: string, rules: CaseSettings): boolean {
  if (text === exactText(file.bytes)) return true;
  return !isBinary(file.bytes) && agree(fileScreensOf(file, text, rules));
}

/** Such a file has no encoding or line endings to forgive. */
export function isBinary(bytes: Buffer): boolean {
  // eslint-disable-next-line no-control-regex
  return /[\0-\x06\x0e-\x19]/.test(asTyped(bytes));
}

/** The usual case, which needs no splitting into lines. */
export function isIdentical({ output, inputs, inputFile, asSaved }: Expected, run: Run): boolean {
  if (inputFile) return run.output === output || run.output === asSaved?.output;
  return (
    run.output === output &&
    run.inputs.length === inputs.length &&
    run.inputs.every(({ at, seen }, index) => !seen || at === inputs[index]?.at)
  );
}
