// What a paste cannot show, in sentences for the student.
import type { Case } from '../../../judge/case';
import { exitsRight } from '../../../judge/compare/verdict';
import type { Mistake } from '../../../judge/explain/mistake';
import type { Exchange } from '../../../judge/transcript/transcript';
import { someOf } from '../../../support/words';
import { terminalLinesOf, type TerminalLine } from './terminal-lines';

export function unseenIn(
  lines: readonly TerminalLine[],
  expected: Exchange,
  testCase: Case,
  mistakes: readonly Mistake[],
  exitCode: number | undefined,
): string[] {
  const { golden, settings } = testCase;
  const due = terminalLinesOf(expected);
  const isStrict = !settings.ignoreTrailingSpace && !settings.ignoreSpaceChange;
  // A last line with no newline is a prompt that nobody answered.
  const ended = expected.output.endsWith('\n') ? due : due.slice(0, -1);
  const owed = ended.find(endsInSpace)?.printed.trim();
  const isOwed = ({ printed }: TerminalLine): boolean =>
    due.some((each) => each.printed === printed);
  const surplus = lines.find((line) => endsInSpace(line) && !isOwed(line))?.printed.trim();
  const written = golden.attached.writes.map(({ name }) => name);
  const notes = [
    'A paste cannot show spaces at the end of a line, or blank lines at the very start and end, since terminals drop and add those. They were not compared.',
    isStrict && owed && `In the sample, the line "${owed}" ends in a space. Print that too.`,
    isStrict &&
      surplus &&
      `In your paste, the line "${surplus}" ends in a space that the sample lacks. Your terminal may have added it. If your program prints it, take it out.`,
    expected.output.includes('\t') &&
      'The sample has tabs, which most terminals copy as spaces. Make sure that you print tabs there.',
    mistakes.some(({ cause }) => cause === 'extra-output') &&
      'A paste does not show who printed a line. An extra line does no harm if it is from your IDE, or if you print it on stderr.',
    mistakes.some(({ cause }) => cause === 'unread-input' || cause === 'missing-output') &&
      'Make sure that you copied the whole run.',
    written.length > 0 &&
      `Your program must also write ${someOf(written, 3)}, which a paste does not show.`,
    exitNote(testCase, exitCode),
    settings.forbid && 'This assignment forbids some names, and a paste does not show your code.',
  ];
  return notes.flatMap((note) => note || []);
}

/** A code that an IDE shows is no sure mistake: its Stop button gives one, and so does `void main`. */
function exitNote({ golden, settings }: Case, exitCode: number | undefined): string | false {
  const { exit = 0, end } = settings;
  if (exitCode === undefined)
    return exit !== 0 && `Your program must also end with the exit code ${exit}.`;
  const isFree = end === 'waiting' || (golden.anyExit === true && settings.exit === undefined);
  return (
    !isFree &&
    !exitsRight(settings, { exitCode }) &&
    `Your paste shows the exit code ${exitCode}, where the sample has ${exit}. Unless you stopped the program yourself, mend that too.`
  );
}

function endsInSpace({ printed, typed }: TerminalLine): boolean {
  return typed === undefined && printed.trim() !== '' && printed !== printed.trimEnd();
}
