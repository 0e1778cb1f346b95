import type { Failure } from '../judge/failure';
import { judge } from '../judge/verdict';
import { commandTarget } from '../solution/command';
import { runInProcess } from '../run/in-process';
import type { Run } from '../run/run';
import type { Case } from './cases';
import type { LoadedProgram } from './references';
import { subjectOf, type Subject, type Unbuilt } from './subject';
import { runCase } from './run-case';

export type Examiner = (testCase: Case) => Promise<{ failure: Failure | undefined; run?: Run }>;

/** Judges cases against `subject`, or else against each golden's own program. */
export function examinerFor(subject: Subject | Unbuilt | undefined, inProcess = false): Examiner {
  if (subject)
    return async (testCase) => ('failure' in subject ? subject : runCase(testCase, subject));

  const processes = new Map<string, Subject>();
  return async (testCase) => {
    const { golden, settings } = testCase;
    const { program, command, file } = testCase.reference as LoadedProgram;
    if (!processes.has(file)) processes.set(file, subjectOf(commandTarget(command)));
    // A pipe is quickest, and the run in-process tells what a pipe hides: when each line is read.
    const real = inProcess
      ? undefined
      : await runCase(testCase, processes.get(file) as Subject, 'pipe');
    if (real?.run.limit) return real;
    const run = runInProcess(program, golden.meta, golden.inputs);
    return { run, failure: judge(golden, run, settings) ?? real?.failure };
  };
}
