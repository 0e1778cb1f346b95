// A check with no process: both the goldens and what the program did are written as transcripts.
import { casesForStudents } from '../../core/check/cases';
import { runCases } from '../../core/check/run-cases';
import { Runner } from '../../core/check/runner';
import type { FailedCase, Report } from '../../core/report/report';
import type { Run } from '../../core/run/run';
import type { BuiltProgram, SourceCode } from '../../core/solution/built-program';
import { literalsOf } from '../../core/solution/source-text';
import { findGoldens } from '../../core/suite/find-goldens';
import type { SuiteSettings } from '../../core/suite/settings';
import { parseTranscript } from '../../core/transcript/parse';
import { loadProgram } from '../load-program';
import type { Example } from './corpus';
import { folderWith } from './folders';

export interface Circumstances {
  run?: Partial<Run>;
  settings?: SuiteSettings;
  /** The program's source, in Python. */
  source?: string;
}

export function runLike(transcript: string, rest: Partial<Run> = {}): Run {
  const { output, inputs } = parseTranscript(`---\n---\n${transcript}`, 'run');
  const seen = inputs.map((input) => ({ ...input, seen: true }));
  return { output, inputs: seen, stderr: '', exitCode: 0, ...rest };
}

export function pythonCode(source: string): SourceCode {
  const literals = literalsOf(source, 'a.py');
  return { language: 'Python', sources: new Map([['a.py', source]]), literals };
}

export async function reportOn(
  goldens: readonly string[],
  example: Example,
  { run, settings = {}, source }: Circumstances = {},
): Promise<Report> {
  const folder = folderWith({
    ...Object.fromEntries(goldens.map((text, index) => [`${index}.transcript`, `${text}\n`])),
    'goldenrun.json': JSON.stringify(settings),
  });
  const cases = await casesForStudents(findGoldens([folder], ''), {}, loadProgram);
  const program = { code: source === undefined ? undefined : pythonCode(source) } as BuiltProgram;
  const runner = new Runner(program, {
    async recall({ golden }) {
      const text = goldens[Number(/\d+(?=\.\w+$)/.exec(golden.file))] as string;
      return runLike(example(text.replace(/^---\n[^]*?---\n/, '')), run);
    },
  });
  const outcomes = await runCases(cases, runner, { jobs: 1 });
  const results = cases.map((testCase, index) => {
    const failure = outcomes.get(testCase)?.failure;
    const facts = { name: `suite/${index}`, file: `${index}.transcript`, seconds: 0 };
    return failure
      ? { ...facts, ...failure, status: 'failed' as const }
      : { ...facts, status: 'passed' as const };
  });
  const failed = results.filter(({ status }) => status === 'failed').length;
  return { passed: cases.length - failed, failed, leftOut: 0, cases: results, leftOutCases: [] };
}

/** The failure of a program that does `did` on the first golden, and is right on the others. */
export async function judged(
  goldens: string | readonly string[],
  did: string,
  circumstances?: Circumstances,
): Promise<FailedCase | undefined> {
  const all = [goldens].flat();
  const example: Example = (golden) => (all[0]?.endsWith(golden) ? did : golden);
  const [first] = (await reportOn(all, example, circumstances)).cases;
  return first?.status === 'failed' ? first : undefined;
}
