import type { CaseOptions } from '../../core/check/cases';
import { hasTarget } from '../../core/check/target';
import type { Golden } from '../../core/judge/golden';
import { settingsIn } from '../../core/judge/transcript/settings';
import { programIn } from '../../core/languages/javascript/checked-reference';
import type { Program } from '../../core/runtime';
import { messageOf, UsageError } from '../../core/support/usage-error';
import { checkOptions } from './check-options';
import { CheckerProcess } from './checker-process';
import { limitProgram } from './limit-program';
import { goldensOf, sourceOfUpdates, SuiteChecker, type CaseAnswer } from './suite-checker';
import {
  countAsSnapshot,
  findTestFunction,
  isUpdating,
  wayToUpdate,
  type TestFunction,
} from './test-runner';

export interface SuiteOptions extends Omit<CaseOptions, 'file' | 'points' | 'visibility'> {
  /** A program that the test imported. It runs in the test's own process. */
  program?: Program;
  /** Runs each golden's own program without a process for each case. */
  inProcess?: boolean;
  /** Declares only every `count`th test, starting with number `index`, from 1. */
  shard?: { index: number; count: number };
  /** The runner's `test`. By default it is the global one, and else that of node:test. */
  test?: TestFunction;
}

/** The most that a timer takes. Each case has its own limits, and a build may outlast the runner's. */
const NO_TIMEOUT = 2 ** 31 - 1;

/** Declares a test for each golden of a suite. */
export function testSuite(suite: string, options: SuiteOptions = {}): void {
  const { test: given, shard, ...target } = options;
  checkOptions({ ...target, shard }, 'The options of testSuite');
  if ('program' in options && !options.program)
    throw new UsageError('The option "program" is undefined. Check the name that you import.');
  const test = findTestFunction(given);
  const goldens = goldensOf(suite);
  const checkCase = target.program
    ? checkInThisProcess(goldens, target, target.program)
    : checkInOwnProcess(suite, target);
  const callers = framesAbove(testSuite);

  for (const [at, golden] of goldens.entries()) {
    if (shard && at % shard.count !== shard.index - 1) continue;
    const declare = isLeftOut(golden, target) ? test.skip : test;
    const body = (): Promise<void> =>
      testGolden(golden, checkCase, target).catch((error: unknown) => {
        // The runner then shows the call of testSuite, and not a line of ours.
        const message = messageOf(error);
        throw Object.assign(new Error(message), { stack: `Error: ${message}${callers}` });
      });
    declare?.(golden.name, body, NO_TIMEOUT);
  }
}

type CheckCase = (golden: Golden) => Promise<CaseAnswer>;

async function testGolden(golden: Golden, check: CheckCase, options: SuiteOptions): Promise<void> {
  const { wasUpdated, failure } = await check(golden);
  if (wasUpdated) countAsSnapshot('updated');
  if (!failure) return;
  if (!hasTarget(options) && sourceOfUpdates(golden, options)) countAsSnapshot('unmatched');
  throw new Error([failure, adviceOn(golden, options)].filter(Boolean).join('\n'));
}

function checkInOwnProcess(suite: string, options: SuiteOptions): CheckCase {
  const checker = new CheckerProcess(suite, options);
  return ({ id }) => checker.answer({ goldenId: id, isUpdating: isUpdating() });
}

function checkInThisProcess(
  goldens: Golden[],
  options: SuiteOptions,
  imported: Program,
): CheckCase {
  const checked = programIn({ program: imported }, 'The option "program"');
  const program = limitProgram(checked, goldens, settingsIn(options));
  const checker = new SuiteChecker(goldens, { ...options, program });
  return async (golden) => {
    if (golden.attached.files.length + golden.attached.writes.length > 0) {
      throw new UsageError(
        `${golden.label} has files, so it needs a process with a folder of its own. Test it with { solution } in place of { program }.`,
      );
    }
    return checker.answer({ goldenId: golden.id, isUpdating: isUpdating() });
  };
}

/** Another's program is not held to the replica's own decisions. */
function isLeftOut({ meta, settings }: Golden, options: SuiteOptions): boolean {
  const { program, solution, command, includeReplica } = options;
  const isAnothers = !program && (solution ?? command ?? settings.model) !== undefined;
  return meta.scope === 'replica' && isAnothers && !includeReplica;
}

/** What `-u` can do about a failure of this golden. */
function adviceOn(golden: Golden, options: SuiteOptions): string | undefined {
  const source = sourceOfUpdates(golden, options);
  if (golden.meta.source === 'handout')
    return "This golden is the handout's own text, so it is never rewritten.";
  if (hasTarget(options)) {
    if (!source && !isUpdating()) return undefined;
    return `To rewrite goldens, ${wayToUpdate()}. That follows a model answer, a reference or an imported program, and never a solution or a command.`;
  }
  if (options.program?.random && golden.meta.seed === undefined)
    return `This golden has no seed, so the program draws anew each time. Put "seed: 1" in its front matter, and ${wayToUpdate()}.`;
  if (!source || isUpdating()) return undefined;
  return `If ${source} is right, ${wayToUpdate()} to rewrite this golden.`;
}

/** The lines of a stack from the caller of `callee` on. */
function framesAbove(callee: typeof testSuite): string {
  const holder = { stack: '' };
  Error.captureStackTrace(holder, callee);
  return holder.stack.replace(/^.*/, '');
}
