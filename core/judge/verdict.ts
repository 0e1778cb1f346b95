import type { Run } from '../run/run';
import type { Limits, Tolerances } from '../suite/settings';
import { ANY_PATTERN, lineAt, withoutNewline, type Transcript } from '../transcript/transcript';
import { crashOf } from './causes/crash';
import {
  firstDifference,
  isFinalNewline,
  isReadDue,
  partsMidway,
  stopsShort,
  type Difference,
} from './compare/difference';
import type { Failure, ShownLine } from './failure';
import { withHabit } from './causes/source-reasons';
import { limitCause, unreadInput, WANTS_MORE_INPUT, wrongExitCode } from './causes/ending';
import { isBlank, toScreen, type ScreenLine } from './compare/screen';
import { textCause } from './causes/layout';

/** What a run should have been. */
export interface Expected extends Transcript {
  /** Set where it is not known when each line is read, or whether it is. */
  inputFile?: string;
}

export interface Rules extends Tolerances, Limits {
  /** The solution's files, to quote the line of a crash. */
  sources?: ReadonlyMap<string, string> | undefined;
}

/** Why the run fails, or undefined if it passes. */
export function judge(expected: Expected, run: Run, rules: Rules): Failure | undefined {
  const exit = expected.meta.exit ?? 0;
  const endedWell = !run.limit && run.exitCode === exit;
  if (endedWell && isIdentical(expected, run)) return undefined;

  const knowsReads = expected.inputFile === undefined;
  const breaksAt = (input: number): boolean => knowsReads && (run.inputs[input]?.seen ?? true);
  const want = toScreen(expected, breaksAt);
  const differenceUpTo = (length: number): Difference | undefined =>
    firstDifference(
      want,
      toScreen({ ...run, output: run.output.slice(0, length) }, breaksAt),
      rules,
    );

  const difference = differenceUpTo(run.output.length);
  if (!difference && endedWell) return undefined;

  const unread = knowsReads ? expected.inputs.slice(run.inputs.length) : [];
  const readsAt = new Set(knowsReads ? expected.inputs.map(({ at }) => at) : []);
  const wrongText = (found: Difference): Failure =>
    textCause(found, { tolerances: rules, readsAt });

  function diagnose(): Failure {
    if (run.starvedAt !== undefined && knowsReads) {
      // Whatever it did once its input was closed is a symptom, not the cause.
      const before = differenceUpTo(run.starvedAt);
      if (before && partsMidway(before)) return wrongText(difference ?? before);
      if (!(difference && endedWell && isFinalNewline(difference))) return WANTS_MORE_INPUT;
    }
    const accident = endedWell
      ? undefined
      : (limitCause(run, rules) ?? crashOf(run, rules.sources));
    if (accident && difference && partsMidway(difference)) {
      const earlier = wrongText(difference).hint;
      return { ...accident, hint: `${accident.hint} Before that, at the caret: ${earlier}` };
    }
    if (accident) return accident;
    if (!difference) return wrongExitCode(exit, run);
    if (unread.length > 0 && (stopsShort(difference) || skipsRead(difference))) {
      return unreadInput(
        unread.map(({ text }) => withoutNewline(text)),
        run,
      );
    }
    return wrongText(difference);
  }

  const diagnosis = diagnose();
  const isAccident = ['crash', 'timeout', 'output-limit', 'memory-limit'].includes(diagnosis.cause);
  const where = locate(expected, want, difference);
  // A trace from the input that we closed would send the student after the wrong mistake.
  const isStderrTelling =
    run.starvedAt === undefined || isAccident || diagnosis === WANTS_MORE_INPUT;
  const failure = {
    ...diagnosis,
    ...where,
    // An accident is explained by all that was typed, even after an earlier difference.
    typed: (isAccident || !knowsReads ? run.inputs : expected.inputs.slice(0, where.typed)).map(
      ({ text }) => withoutNewline(text),
    ),
    ...(difference && { expected: shown(difference.want), got: shown(difference.got) }),
    ...(!endedWell && isStderrTelling && run.stderr.trim() && { detail: run.stderr.trim() }),
  };
  return withHabit(failure, rules.sources);
}

/** The usual case, which needs no splitting into lines. */
function isIdentical({ output, inputs }: Expected, run: Run): boolean {
  return (
    run.output === output &&
    run.inputs.length === inputs.length &&
    run.inputs.every(({ at, seen }, index) => !seen || at === inputs[index]?.at)
  );
}

/** Whether the prompt is right, and the program goes on without waiting at it. */
function skipsRead({ want, got }: Difference): boolean {
  return isReadDue(want) && got.end !== 'input';
}

function locate(
  expected: Expected,
  want: readonly ScreenLine[],
  difference: Difference | undefined,
): { line: number; typed: number; place: string } {
  const above = want.slice(0, (difference?.wantIndex ?? want.length) + 1);
  const offset = difference
    ? difference.want.offset + difference.want.column
    : expected.output.length;
  // Inputs at this very offset count, except those that the screen shows as still to come.
  const toCome = want
    .slice(above.length - 1)
    .filter((line) => line.end === 'input' && line.offset + line.text.length === offset).length;
  const typed = expected.inputFile
    ? 0
    : expected.inputs.filter(({ at }) => at <= offset).length - toCome;
  const place = above.findLast(({ text }) => !isBlank(text))?.text ?? '';
  // The end of the output is no line of its own.
  const lastLine = lineAt(
    expected,
    expected.output.replace(/\n$/, '').length,
    expected.inputFile ? 0 : expected.inputs.length,
  );
  const endsOnInput = !expected.inputFile && expected.inputs.at(-1)?.at === expected.output.length;
  const last = lastLine - Number(endsOnInput && !expected.output.endsWith('\n'));
  return { line: Math.min(lineAt(expected, offset, typed), last), typed, place: withAnyTag(place) };
}

function shown({ text, end, column }: ShownLine): ShownLine {
  return { text: withAnyTag(text), end, column: withAnyTag(text.slice(0, column)).length };
}

function withAnyTag(text: string): string {
  return text.replace(ANY_PATTERN, '{any}');
}
