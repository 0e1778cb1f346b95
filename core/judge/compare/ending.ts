import type { Run } from '../run';
import type { CaseSettings } from '../transcript/settings';
import { hasCrashed, limitReached } from './crashed';
import { firstDifference, isAtEnd, isReadDue, type Difference } from './difference';
import type { Expected } from '../expected';
import type { AtEnding } from './finding';
import { endedWell, isByAnswers, screensOf } from './verdict';

/** What went wrong with the run itself, if anything did. */
export function endingIn(expected: Expected, run: Run, rules: CaseSettings): AtEnding | undefined {
  const difference = differenceIn(expected, run, rules);
  const found = (problem: AtEnding['problem'], isFirst: boolean): AtEnding => ({
    ...endOf(expected, run, rules, problem),
    isFirst,
  });

  const isWell = endedWell(expected, run, rules);
  const starving = starvingIn(expected, run, rules, isWell, difference);
  if (starving) return found('wants-more-input', starving === 'first');
  if (!isWell && limitReached(run)) return found('limit', true);
  if (!isWell && hasCrashed(run)) return found('crash', true);
  if (difference && !expected.readsUnknown && run.inputs.length < expected.inputs.length) {
    const readsNext = isReadDue(difference.want) && difference.got.end !== 'input';
    return found('unread-input', isAtEnd(difference.got) || readsNext);
  }
  if (isWell) return undefined;
  return found(rules.end === 'waiting' ? 'should-wait' : 'exit-code', !difference);
}

export function endOf(
  expected: Expected,
  run: Run,
  rules: CaseSettings,
  problem: AtEnding['problem'],
): AtEnding {
  const { want, got } = differenceIn(expected, run, rules) ?? {};
  return { type: 'ending', problem, isFirst: true, want, got };
}

function differenceIn(expected: Expected, run: Run, rules: CaseSettings): Difference | undefined {
  return isByAnswers(expected, rules)
    ? undefined
    : firstDifference(screensOf(expected, run, rules));
}

/** Whether it waited when all was typed: as its first mistake, or after one in its text. */
function starvingIn(
  expected: Expected,
  run: Run,
  rules: CaseSettings,
  isWell: boolean,
  difference: Difference | undefined,
): 'first' | 'later' | undefined {
  if (run.starvedAt === undefined || expected.readsUnknown || rules.end === 'eof') return undefined;
  const before = firstDifference(screensOf(expected, untilStarved(run), rules));
  const wasWrong = before !== undefined && !isAtEnd(before.got) && !isAtEnd(before.want);
  // A program that reads to the end, and then prints, waits rightly.
  const readsToEnd =
    !difference ||
    difference.isFinalNewline ||
    (run.output.length > run.starvedAt && run.starvedAt === expected.inputs.at(-1)?.at);
  if (isWell && (readsToEnd || wasWrong)) return undefined;
  return wasWrong ? 'later' : 'first';
}

/** Whatever it did once its input was closed is a symptom, not the cause. */
export function untilStarved(run: Run): Run {
  return { ...run, output: run.output.slice(0, run.starvedAt) };
}
