import type { Run } from '../run';
import type { Attachment, Expected } from '../expected';
import { asTyped, decodeText } from '../../support/text';
import type { CaseSettings, Tolerances } from '../transcript/settings';
import { exactText } from '../../support/exact-bytes';
import { hasCrashed } from './crashed';
import { firstDifference, type Screens } from './difference';
import { inExpectedLines } from './line-breaks';
import { inExpectedOrder } from './line-order';
import { linesIn, toScreen } from './screen';
import { answerProblem } from './stated-answers';

export function passes(expected: Expected, run: Run, rules: CaseSettings): boolean {
  return (
    endedWell(expected, run, rules) &&
    isTextRight(expected, run, rules) &&
    (expected.attached?.writes ?? []).every((file) => {
      const found = run.written?.[file.name];
      return found && 'text' in found && isWrittenRight(file, found.text, rules);
    })
  );
}

export function endedWell(expected: Expected, run: Run, rules: CaseSettings): boolean {
  if (run.limit) return false;
  if (rules.end === 'waiting') return run.endedWaiting === true;
  const isFree = expected.anyExit && rules.exit === undefined;
  return !hasCrashed(run) && (isFree || exitsRight(rules, run));
}

export function exitsRight(
  { exit = 0 }: Pick<CaseSettings, 'exit'>,
  { exitCode }: Pick<Run, 'exitCode'>,
): boolean {
  return exit === 'nonzero' ? exitCode !== 0 : exitCode === exit;
}

export function isTextRight(expected: Expected, run: Run, rules: CaseSettings): boolean {
  if (isIdentical(expected, run)) return true;
  const screens = screensOf(expected, run, rules);
  return !(isByAnswers(expected, rules)
    ? answerProblem(expected, run, screens)
    : firstDifference(screens));
}

export function isByAnswers({ answers }: Expected, { match }: CaseSettings): boolean {
  return match === 'answers' && answers !== undefined && answers.length > 0;
}

/** A failing run is looked at many times in a row, under this tolerance and that. */
let latest: { expected: Expected; run: Run; plain: Screens; arranged: Screens } | undefined;

export function screensOf(expected: Expected, run: Run, rules: Tolerances): Screens {
  const same = latest?.expected === expected && latest.run === run ? latest : undefined;
  if (same?.plain.rules === rules) return same.arranged;
  const plain = { ...(same?.plain ?? splitIntoLines(expected, run)), rules };
  latest = { expected, run, plain, arranged: arrange(plain) };
  return latest.arranged;
}

function splitIntoLines(expected: Expected, run: Run): Omit<Screens, 'rules'> {
  const breaksAt = (input: number): boolean => isReadSeen(expected, run, input);
  const addsNewline = expected.anyLastNewline && run.output.endsWith('\n');
  const output = addsNewline ? `${expected.output}\n` : expected.output;
  return { want: toScreen({ ...expected, output }, breaksAt), got: toScreen(run, breaksAt) };
}

/** Moves the printed text to where the golden has it, as far as the tolerances allow. */
function arrange(screens: Screens): Screens {
  return inExpectedLines(inExpectedOrder(screens));
}

/** Whether both sides know where this line was read. */
export function isReadSeen({ readsUnknown }: Expected, run: Run, input: number): boolean {
  return !readsUnknown && (run.inputs[input]?.seen ?? true);
}

export function fileScreensOf(
  { bytes }: Attachment,
  text: string,
  tolerances: Tolerances,
): Screens {
  // CRLF in the expected file may be the program's, as in a CSV, or only an editor's.
  const stripTrailingCr = tolerances.stripTrailingCr || decodeText(bytes).includes('\r\n');
  const rules = { ...tolerances, stripTrailingCr };
  return arrange({ want: linesIn(asTyped(bytes)), got: linesIn(text), rules });
}

export function isWrittenRight(file: Attachment, text: string, tolerances: Tolerances): boolean {
  if (text === exactText(file.bytes)) return true;
  return !isBinary(file.bytes) && !firstDifference(fileScreensOf(file, text, tolerances));
}

/** Such a file has no encoding or line endings to forgive. */
export function isBinary(bytes: Uint8Array): boolean {
  // eslint-disable-next-line no-control-regex
  return /[\0-\x06\x0e-\x19]/.test(asTyped(bytes));
}

/** The usual case, which needs no splitting into lines. */
function isIdentical({ output, inputs, readsUnknown, asSaved }: Expected, run: Run): boolean {
  if (run.output !== output && run.output !== asSaved?.output) return false;
  return (
    readsUnknown ||
    (run.inputs.length === inputs.length &&
      run.inputs.every(({ at, seen }, index) => !seen || at === inputs[index]?.at))
  );
}
