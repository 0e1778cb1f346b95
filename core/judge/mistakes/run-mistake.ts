import type { Run } from '../../run/run';
import type { SourceCode } from '../../solution/built-program';
import { withAnyTag, withoutNewline } from '../../transcript/transcript';
import { crashOf } from '../../explain/crash';
import {
  limitCause,
  SHOULD_WAIT,
  unreadInput,
  WANTS_MORE_INPUT,
  wrongExitCode,
} from '../../explain/ending';
import {
  firstDifference,
  isFinalNewline,
  isReadDue,
  partsMidway,
  stopsShort,
} from '../../compare/difference';
import type { ScreenLine } from '../../compare/screen';
import { runMistake, type Diagnosis, type Mistake } from '../../explain/mistake';
import { endedWell, screensOf, type Expected, type Screens } from '../../compare/verdict';
import { lastTyped, locate, placeOf, shown } from './locate';

export interface RunMistake {
  mistake: Mistake;
  /** Whether to fix it before any mistake in the text. */
  isFirst: boolean;
  /** Whether it cut the dialogue short, or made it longer. */
  breaksOff: boolean;
}

/** What went wrong with the run itself, if anything did. */
export function mistakeOfRun(
  expected: Expected,
  run: Run,
  screens: Screens,
  code?: SourceCode,
): RunMistake | undefined {
  const { want, rules } = screens;
  const difference = firstDifference(want, screens.got, rules);
  const isWell = endedWell(expected, run, rules);
  const found = (diagnosis: Diagnosis, isFirst: boolean, isAccident = false): RunMistake => {
    const at = difference?.want ?? {
      ...(want.at(-1) as ScreenLine),
      column: want.at(-1)?.text.length ?? 0,
    };
    const stderr = run.stderr.trim();
    const mistake = runMistake({
      ...diagnosis,
      ...locate(expected, want, at),
      // An accident is explained by all that was typed, even after an earlier difference.
      ...(isAccident && !(expected.inputFile && run.inputs.length === 0) && lastTyped(run.inputs)),
      place: withAnyTag(placeOf(want, at)),
      ...(difference && { expected: shown(difference.want), got: shown(difference.got) }),
      ...(!isWell && stderr && { detail: stderr }),
    });
    return { mistake, isFirst, breaksOff: diagnosis.cause !== 'exit-code' };
  };

  if (run.starvedAt !== undefined && !expected.inputFile && rules.end !== 'eof') {
    // Whatever it did once its input was closed is a symptom, not the cause.
    const sooner = screensOf(
      expected,
      { ...run, output: run.output.slice(0, run.starvedAt) },
      rules,
    );
    const before = firstDifference(want, sooner.got, rules);
    const wasWrong = before !== undefined && partsMidway(before);
    // A program that reads to the end, and then prints, waits rightly.
    const readsToEnd =
      isWell &&
      (!difference ||
        isFinalNewline(difference) ||
        (run.output.length > run.starvedAt && run.starvedAt === expected.inputs.at(-1)?.at));
    if (!readsToEnd && !(wasWrong && isWell)) return found(WANTS_MORE_INPUT, !wasWrong);
  }
  const accident = isWell ? undefined : (limitCause(run, rules) ?? crashOf(run, rules, code));
  if (accident) return found(accident, true, true);

  const unread = expected.inputFile ? [] : expected.inputs.slice(run.inputs.length);
  if (unread.length > 0 && difference) {
    const endsEarly =
      stopsShort(difference) || (isReadDue(difference.want) && difference.got.end !== 'input');
    return found(
      unreadInput(
        unread.map(({ text }) => withoutNewline(text)),
        run,
      ),
      endsEarly,
    );
  }
  if (isWell) return undefined;
  return found(rules.end === 'waiting' ? SHOULD_WAIT : wrongExitCode(rules, run), !difference);
}
