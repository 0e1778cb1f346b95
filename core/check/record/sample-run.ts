import { plainLooking } from '../../judge/compare/characters';
import { MAX_GOLDEN_BYTES } from '../../suite/golden';
import { asTyped } from '../../support/text';
import { readLimited } from '../../support/text-file';
import { UsageError } from '../../support/usage-error';
import type { User } from './record';

/** A shell's prompt, which a pasted run often starts and ends with. */
const SHELL_LINE = /^(\S*[$%]|>|PS .*>|[A-Z]:\\.*>)( |$)/;
const END_OF_INPUT = /^(\^[DZ]|<?Ctrl[-+][DZ]>?)$/i;
const OTHER_ENDINGS =
  'If the sample shows stderr too, add --stderr merged. If it stops at a prompt, add --end waiting. Where the input ends, write ^D.';

/**
 * Plays the user of a sample run that was pasted from a handout. What the program does not print of
 * a line, when it waits there, is what was typed. Spaces at the ends of lines are lost in pasting.
 */
export class SampleRun implements User {
  private readonly lines: string[];
  private done = 0;
  private printed = '';
  private hasEnded = false;

  constructor(private readonly file: string) {
    this.lines = asTyped(readLimited(file, MAX_GOLDEN_BYTES))
      .replaceAll('\u00a0', ' ')
      .trimEnd()
      .split('\n');
  }

  show = (text: string): void => void (this.printed += text);

  type = async (): Promise<string | undefined> => {
    const prompt = this.matchWholeLines();
    const line = this.lines[this.done];
    if (line === undefined) return undefined;
    if (!isSameText(line.slice(0, prompt.trimEnd().length), prompt)) throw this.mismatch(prompt);
    const typed = (
      line.startsWith(prompt)
        ? line.slice(prompt.length)
        : line.slice(prompt.trimEnd().length).trimStart()
    ).trimEnd();
    // A sample that stops at a prompt types nothing there.
    if (typed === '' && this.done === this.lines.length - 1) return undefined;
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
    while (this.lines[this.done]?.trim() === '') this.done++;
    const rest = this.lines.slice(this.done);
    if (rest.length > Number(SHELL_LINE.test(rest[0] ?? ''))) throw this.mismatch(undefined);
  }

  /** Returns the unfinished line. */
  private matchWholeLines(): string {
    const printed = this.printed.split(/\r?\n/);
    const first = printed[0]?.trimEnd() ?? '';
    while (
      this.done < this.lines.length &&
      first !== '' &&
      this.lines.slice(0, this.done).every(isLeadIn) &&
      isLeadIn(this.lines[this.done] ?? '') &&
      !this.lines[this.done]?.startsWith(first)
    )
      this.done++;
    this.printed = printed.pop() ?? '';
    for (const line of printed) {
      if (!isSameText(this.lines[this.done] ?? '', line)) throw this.mismatch(line);
      this.done++;
    }
    return this.printed;
  }

  private mismatch(printed: string | undefined): UsageError {
    const [sample, program] = [this.lines[this.done], printed].map(
      (line) => line ?? '(nothing more)',
    );
    return new UsageError(
      `${this.file}:${this.done + 1}: the program does not print this sample, so nothing was written.\n  sample   ${sample}\n  program  ${program}\n${OTHER_ENDINGS}`,
    );
  }
}

function isLeadIn(line: string): boolean {
  return line.trim() === '' || SHELL_LINE.test(line);
}

/** A word processor may have curled the quotes. */
function isSameText(sample: string, printed: string): boolean {
  return plainLooking(sample).trimEnd() === plainLooking(printed).trimEnd();
}
