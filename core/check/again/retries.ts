// Further runs that a failure may call for, to be fair to the program or to explain it.
import { feedOf } from '../../judge/case';
import { endOf } from '../../judge/compare/ending';
import { passes } from '../../judge/compare/verdict';
import { findInCode } from '../../judge/explain/source-line';
import { isCredited } from '../../judge/key/assessment';
import type { Round } from '../../judge/rounds';
import type { Source } from '../../judge/source';
import type { Exchange } from '../../judge/transcript/transcript';
import type { Trial } from '../../judge/trial';
import type { Runner } from '../runner';
import { lacksLastNewline, retryWithLastNewline } from './last-newline';
import { hasRivalAnswer, passesButForFixedLines } from './peers';

interface Retry {
  /** `any` takes in the failures that earn credit as they are. */
  failures: 'any' | 'wrong';
  isDue(trial: Trial, source: Source): boolean;
  /** Runs again, and returns each trial that this changes with what it becomes. */
  revise(due: Trial[], runner: Runner, all: readonly Trial[]): Promise<Map<Trial, Trial>>;
}

/** Typing line by line takes time, so a longer input stays in its pipe. */
const MOST_TYPED_LINES = 200;

/** The first that changes a trial is the last to see it. */
const RETRIES: Retry[] = [
  { failures: 'any', isDue: wasSavedOtherwise, revise: oneByOne(passesAsSaved, asPassed) },
  { failures: 'any', isDue: hasRivalAnswer, revise: oneByOne(passesButForFixedLines, asPassed) },
  { failures: 'any', isDue: mayFuseWithPrompt, revise: oneByOne(passesWhenTyped, asPassed) },
  { failures: 'wrong', isDue: mayNeedKeys, revise: oneByOne(passesWhenTyped, asNeedingKeys) },
  { failures: 'wrong', isDue: lacksLastNewline, revise: retryWithLastNewline },
];

/** The round's trials, each as a further run may have changed it. */
export async function retryFailures(
  { trials, assessments }: Round,
  runner: Runner,
): Promise<Trial[]> {
  const failed = trials.filter(({ findings }) => findings.length > 0);
  const wrong = trials.filter((_, at) => !assessments[at]?.every(isCredited));
  const revised = new Map<Trial, Trial>();
  for (const { failures, isDue, revise } of RETRIES) {
    const due = (failures === 'any' ? failed : wrong).filter(
      (trial) => !revised.has(trial) && isDue(trial, runner.program.source),
    );
    if (due.length === 0) continue;
    for (const [trial, now] of await revise(due, runner, trials)) revised.set(trial, now);
  }
  return trials.map((trial) => revised.get(trial) ?? trial);
}

function oneByOne(
  holds: (trial: Trial, runner: Runner) => Promise<boolean>,
  change: (trial: Trial) => Trial,
): Retry['revise'] {
  return async (due, runner) => {
    const revised = new Map<Trial, Trial>();
    for (const trial of due) if (await holds(trial, runner)) revised.set(trial, change(trial));
    return revised;
  };
}

function asPassed(trial: Trial): Trial {
  return { ...trial, findings: [] };
}

/** An .in file in CRLF or another encoding is typed as text. Its very bytes, as a shell gives them, count too. */
function wasSavedOtherwise({ testCase: { golden }, run }: Trial): boolean {
  const typedIn = ({ inputs }: Exchange): string => inputs.map(({ text }) => text).join('');
  if (!golden.asSaved || run.limit === 'stopped-early') return false;
  return typedIn(golden.asSaved) !== typedIn(golden);
}

async function passesAsSaved({ testCase }: Trial, runner: Runner): Promise<boolean> {
  const golden = { ...testCase.golden, inputs: testCase.golden.asSaved?.inputs ?? [] };
  const run = await runner.runVariant(testCase, 'as saved', { ...testCase, golden });
  return passes(golden, run, testCase.settings);
}

/** Through a pipe nothing is echoed, so `Type a number` and the answer `odd` make `Type a numberodd`. */
function mayFuseWithPrompt({ testCase, run, findings }: Trial): boolean {
  const { golden, settings } = testCase;
  const isPipedByDefault = feedOf(testCase) === 'pipe' && settings.feed === undefined;
  if (!isPipedByDefault || run.limit || golden.inputs.length > MOST_TYPED_LINES) return false;
  const printed = run.output.toLowerCase();
  return findings.some(
    (each) =>
      each.type === 'answers' &&
      (each.problem !== 'missing' || printed.includes(each.answer.toLowerCase())),
  );
}

/** As with two Scanners, of which the first swallows all that a pipe holds. */
function mayNeedKeys({ testCase, run }: Trial, source: Source): boolean {
  if (feedOf(testCase) !== 'pipe' || run.limit || testCase.dialogue) return false;
  const { traces, slips } = source.traits;
  return (
    traces.some(({ lostInput }) => lostInput?.test(run.stderr)) ||
    slips.some(({ shows, code }) => shows === 'needs-keyboard' && findInCode(code, source))
  );
}

async function passesWhenTyped({ testCase }: Trial, runner: Runner): Promise<boolean> {
  const settings = { ...testCase.settings, feed: 'turns' as const };
  const run = await runner.runVariant(testCase, 'typed', { ...testCase, settings });
  return passes(testCase.golden, run, testCase.settings);
}

/** If it fails only because all input comes at once, that is its one mistake. */
function asNeedingKeys(trial: Trial): Trial {
  return { ...trial, findings: [endOf(trial.expected, trial.run, trial.rules, 'needs-keyboard')] };
}
