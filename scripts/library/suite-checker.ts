// What one test of testSuite does: it rewrites its golden if asked to, and checks its case.
import type { CheckOptions } from '../../core/check/check';
import { openCheck, type OpenCheck } from '../../core/check/open-check';
import { updateGoldens } from '../../core/check/update/update-goldens';
import { isOnlyTyped, type Golden } from '../../core/judge/golden';
import { caseText } from '../../core/judge/report/list-mistakes';
import { findEvenUnfilled, findGoldens } from '../../core/suite/find-goldens';
import { UsageError } from '../../core/support/usage-error';
import { visibleLines } from '../../core/support/visible';
import { loadProgram } from '../load-program';
import { BUNDLED_SUITES } from '../paths';

export interface CaseRequest {
  goldenId: string;
  isUpdating: boolean;
}

export interface CaseAnswer {
  wasUpdated: boolean;
  /** The text of the failure. A pass has none. */
  failure?: string | undefined;
}

/** What `-u` rewrites this golden from, in words. It is never a solution or a command. */
export function sourceOfUpdates(golden: Golden, { program }: CheckOptions): string | undefined {
  const isInstalled = golden.id.includes('/node_modules/');
  if (golden.meta.source === 'handout' || isInstalled) return undefined;
  if (program) return 'the program';
  if (golden.meta.program) return 'its reference';
  return golden.settings.model && 'the model answer';
}

/** Checks a suite's cases one at a time, and builds each program once. */
export class SuiteChecker {
  private opened: Promise<OpenCheck> | undefined;

  constructor(
    private readonly goldens: readonly Golden[],
    private readonly options: CheckOptions,
  ) {}

  async answer({ goldenId, isUpdating }: CaseRequest): Promise<CaseAnswer> {
    const golden = this.goldens.find(({ id }) => id === goldenId);
    if (!golden) throw new UsageError(`${goldenId} is no longer in its suite.`);
    const canUpdate = sourceOfUpdates(golden, this.options) !== undefined;
    if (canUpdate && isUpdating && (await this.update(golden)))
      return { wasUpdated: true, failure: await this.checkAsSaved(golden) };
    if (isOnlyTyped(golden)) {
      const failure = canUpdate
        ? `${golden.label} has no expected output yet.`
        : await this.checkAsSaved(golden);
      return { wasUpdated: false, failure };
    }
    this.opened ??= openCheck(this.goldens, this.options, loadProgram);
    return { wasUpdated: false, failure: await failureText(await this.opened, golden) };
  }

  async close(): Promise<void> {
    // A check that could not be opened has failed its tests already.
    (await this.opened?.catch(() => undefined))?.close();
  }

  /** Returns whether the golden has changed. */
  private async update(golden: Golden): Promise<boolean> {
    const { program, timeout, outputLimit, memoryLimit } = this.options;
    const options = { program, timeout, outputLimit, memoryLimit, jobs: 1 };
    let hasChanged = false;
    let refusal: string | undefined;
    await updateGoldens([golden], options, loadProgram, {
      onUpdate(_, update) {
        hasChanged = update.outcome === 'updated';
        if (update.outcome === 'refused') refusal = visibleLines(update.reason.trim()).join('\n');
      },
    });
    if (refusal) throw new UsageError(`${golden.label} was not rewritten. ${refusal}`);
    return hasChanged;
  }

  /** Reads the golden anew, which also refuses one that is yet to be filled in. */
  private async checkAsSaved({
    file,
    inputFile,
    name,
    label,
  }: Golden): Promise<string | undefined> {
    const [saved] = findGoldens([inputFile ?? file], BUNDLED_SUITES);
    const golden = { ...(saved as Golden), name, label };
    const check = await openCheck([golden], this.options, loadProgram);
    return failureText(check, golden).finally(() => check.close());
  }
}

export function goldensOf(suite: string): Golden[] {
  return findEvenUnfilled([suite], BUNDLED_SUITES);
}

async function failureText(check: OpenCheck, golden: Golden): Promise<string | undefined> {
  const result = await check.check(golden);
  if (!result) throw new UsageError(`${golden.label} holds only the replica (scope: replica).`);
  return result.status === 'failed' ? caseText(result).join('\n') : undefined;
}
