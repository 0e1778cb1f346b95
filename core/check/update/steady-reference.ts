import type { Case, LoadedProgram } from '../../judge/case';
import { requireRepeated, runInProcess } from '../../judge/draws/in-process';
import type { Outcome } from '../../judge/outcome';
import type { Run } from '../../judge/run';
import { ANY } from '../../judge/transcript/transcript';
import { runOwnProgram } from '../own-program';
import { keepingAny } from './rewrite';

/** Runs a golden's own program. It throws if what would be written depends on earlier runs, or on Math.random. */
export async function runSteadyReference(testCase: Case): Promise<Outcome> {
  const { golden, settings } = testCase;
  const { program } = testCase.reference as LoadedProgram;
  const outcome = await runOwnProgram(testCase);
  const { failure, run, asProcess } = outcome;
  // One with files runs only as a process, which remembers nothing.
  const hasFiles = golden.attached.files.length + golden.attached.writes.length > 0;
  if (!failure || run.limit || run.uncaught || hasFiles) return outcome;

  const { seed = '' } = golden.meta;
  const meta = { ...golden.meta, seed, stderr: settings.stderr, end: settings.end };
  const replay = (): Run => runInProcess(program, meta, golden.inputs);
  const goldenLines = golden.output.replaceAll(ANY, '{any}').split('\n');
  const withAny = (each: Run): Run => ({
    ...each,
    output: keepingAny(goldenLines, each.output.split('\n')).join('\n'),
  });
  const drawsAnew = program.random && golden.meta.seed === undefined;
  if (drawsAnew) requireRepeated(program, withAny(replay()), withAny(replay()));
  else requireRepeated(program, withAny(run), withAny(asProcess ?? replay()));
  return outcome;
}
