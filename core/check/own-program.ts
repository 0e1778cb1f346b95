import { runInProcess } from '../judge/draws/in-process';
import { commandProgram } from '../languages/commands/command';
import type { Case, LoadedProgram } from '../judge/case';
import { judgeRun, type Outcome } from '../judge/outcome';
import { Runner } from './runner';

/** Judges a golden's own program. A pipe is quickest, and the run in-process tells when each line is read. */
export async function runOwnProgram(testCase: Case, isInProcessOnly = false): Promise<Outcome> {
  const { golden, settings } = testCase;
  const { program, command } = testCase.reference as LoadedProgram;
  const real = isInProcessOnly
    ? undefined
    : judgeRun(
        testCase,
        await new Runner(commandProgram(command)).runAnew(testCase, settings.feed ?? 'pipe'),
      );
  if (real && (real.run.limit || golden.attached.files.length + golden.attached.writes.length > 0))
    return real;
  const { stderr, end } = settings;
  const outcome = judgeRun(
    testCase,
    runInProcess(program, { ...golden.meta, stderr, end }, golden.inputs),
  );
  return { ...outcome, failure: outcome.failure ?? real?.failure };
}
