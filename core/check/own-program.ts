import type { Case, LoadedProgram } from '../judge/case';
import { runInProcess } from '../judge/draws/in-process';
import { judgeRun, type Outcome } from '../judge/outcome';
import type { CaseResult } from '../judge/report/report';
import { resultOf } from '../judge/results';
import type { Run } from '../judge/run';
import { commandProgram } from '../languages/commands/command';
import { playerOf } from './build-part';
import { secondsSince } from './run-cases';

export async function checkOwnProgram(
  testCase: Case,
  { inProcess, verbose }: { inProcess?: boolean; verbose?: boolean },
): Promise<CaseResult> {
  const startedAt = performance.now();
  const outcome = await runOwnProgram(testCase, inProcess);
  return resultOf(testCase, outcome, secondsSince(startedAt), verbose);
}

/** Judges a golden's own program. A pipe is quickest, and the run in-process tells when each line is read. */
export async function runOwnProgram(
  testCase: Case,
  isInProcessOnly = false,
): Promise<Outcome & { asProcess?: Run }> {
  const { golden, settings } = testCase;
  const { program, command } = testCase.reference as LoadedProgram;
  const judgeInProcess = (): Outcome => {
    const meta = { ...golden.meta, stderr: settings.stderr, end: settings.end };
    return judgeRun(testCase, runInProcess(program, meta, golden.inputs));
  };
  if (isInProcessOnly || command.length === 0) return judgeInProcess();

  const feed = settings.feed ?? 'pipe';
  const real = judgeRun(testCase, await playerOf(commandProgram(command)).play(testCase, { feed }));
  const hasFiles = golden.attached.files.length + golden.attached.writes.length > 0;
  if (real.run.limit || hasFiles) return real;
  const outcome = judgeInProcess();
  return { ...outcome, failure: outcome.failure ?? real.failure, asProcess: real.run };
}
