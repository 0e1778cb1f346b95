import { plainLooking } from '../../judge/compare/characters';
import { MAX_GOLDEN_BYTES } from '../../suite/golden';
import { asTyped } from '../../support/text';
import { readLimited } from '../../support/text-file';
import { UsageError } from '../../support/usage-error';
import type { User } from './record';

/** As in `$`, `(venv) ada@host:~/lab$`, `ada@mac lab %`, `lab/ $`, `bash-5.2$` and `PS C:\lab>`. */
const SHELL_PROMPT =
  /^\s*(\(\S+\) )?([$%>❯]|\S+@\S+( \S+)? ?[$%#]|\S+:\S* \w+\$|\S*[/~] ?[$%]|[a-z~[]\S*\$|PS .*?>|[A-Z]:\\.*?>)/;
/** `$ 20` is no command. */
const COMMAND_LINE = new RegExp(String.raw`${SHELL_PROMPT.source}( +|(?<=.{2}>))[A-Za-z./~"&]`);
const BARE_PROMPT = new RegExp(String.raw`${SHELL_PROMPT.source}\s*$`);
const END_OF_INPUT = /^(\^[DZ]|<?Ctrl[-+][DZ]>?)$/i;
const OTHER_ENDINGS =
  'If the sample shows stderr too, add --stderr merged. If it stops at a prompt, add --end waiting. Where the input ends, write ^D.';

/**
 * Plays the user of a sample run that was pasted from a handout. What the program does not print of
 * a line, when it waits there, is what was typed. Spaces at the ends of lines are lost in pasting.
 */
export class SampleRun implements User {
  private readonly lines: string[];
  /** How many lines have been printed or typed. */
  private done = 0;
  /** The output that has not been matched yet. */
  private printed = '';
  /** How far the handout has indented the whole sample. */
  private margin = 0;
  private hasStarted = false;
  private hasEnded = false;

  constructor(private readonly file: string) {
    this.lines = asTyped(readLimited(file, MAX_GOLDEN_BYTES))
      .replaceAll('\u00a0', ' ')
      .trimEnd()
      .split(/[\r\n]/);
  }

  show = (text: string): void => {
    this.printed += text;
  };

  type = async (): Promise<string | undefined> => {
    const prompt = this.matchWholeLines();
    const line = this.nextLine();
    if (line === undefined) return undefined;
    const promptLength = prompt.trimEnd().length;
    if (!isSameText(line.slice(0, promptLength), prompt)) throw this.mismatch(prompt);
    const rest = line.startsWith(prompt)
      ? line.slice(prompt.length)
      : line.slice(promptLength).trimStart();
    const typed = rest.trimEnd();
    // A sample that stops at the program's prompt, or back at the shell's, types nothing there.
    const isBackAtShell = prompt === '' && this.lines.some(isCommand) && BARE_PROMPT.test(typed);
    if (this.done === this.lines.length - 1 && (typed === '' || isBackAtShell)) return undefined;
    this.done++;
    this.printed = '';
    this.hasEnded = END_OF_INPUT.test(typed);
    return this.hasEnded ? undefined : `${typed}\n`;
  };

  /** Throws unless the program has printed all the rest of the sample. */
  finish(): void {
    // After ^D the sample starts a new line, whether or not the program does.
    if (this.hasEnded) this.printed = this.printed.replace(/^\r?\n/, '');
    this.printed = this.printed.trimEnd();
    if (this.printed) this.printed += '\n';
    this.matchWholeLines();
    while (this.nextLine()?.trim() === '') this.done++;
    const [first, ...others] = this.lines.slice(this.done);
    if (first === undefined) return;
    if (others.length > 0 || !(BARE_PROMPT.test(first) || isCommand(first)))
      throw this.mismatch(undefined);
  }

  private nextLine(): string | undefined {
    return this.lines[this.done]?.slice(this.margin);
  }

  /** Returns the unfinished line. */
  private matchWholeLines(): string {
    const printed = this.printed.split(/\r?\n/);
    if (!this.hasStarted) this.start(printed);
    this.printed = printed.pop() ?? '';
    for (const line of printed) {
      if (!isSameText(this.nextLine() ?? '', line)) throw this.mismatch(line);
      this.done++;
    }
    return this.printed;
  }

  /** Skips the commands that built and started the program, and measures the margin. */
  private start(printed: readonly string[]): void {
    this.hasStarted = true;
    const opening = printed[0]?.trim() ?? '';
    // A program may itself prompt with `> `.
    const isOwn = (line: string): boolean => opening !== '' && line.trim().startsWith(opening);
    for (const [at, line] of this.lines.entries()) {
      const isBlank = line.trim() === '';
      if (!isBlank && (isOwn(line) || !isCommand(line))) break;
      if (!isBlank || opening !== '') this.done = at + 1;
    }

    const shown = this.lines.slice(this.done).filter(isOfTheRun);
    // What the program indents its own first line by is no margin.
    const own = indentOf(printed.find((line) => line.trim() !== '') ?? '');
    const most = Math.max(indentOf(shown[0] ?? '') - own, 0);
    this.margin = shown.reduce((least, line) => Math.min(least, indentOf(line)), most);
  }

  private mismatch(printed: string | undefined): UsageError {
    const sample = this.nextLine() ?? '(nothing more)';
    return new UsageError(
      `${this.file}:${this.done + 1}: the program does not print this sample, so nothing was written.\n  sample   ${sample}\n  program  ${printed ?? '(nothing more)'}\n${OTHER_ENDINGS}`,
    );
  }
}

function isCommand(line: string): boolean {
  return COMMAND_LINE.test(line);
}

function isOfTheRun(line: string, at: number, { length }: readonly string[]): boolean {
  return line.trim() !== '' && !(at > 0 && at === length - 1 && BARE_PROMPT.test(line));
}

function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

/** A word processor may have curled the quotes. */
function isSameText(sample: string, printed: string): boolean {
  return plainLooking(sample).trimEnd() === plainLooking(printed).trimEnd();
}
