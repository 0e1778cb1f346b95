// A check with no process: both the goldens and what the program did are written as transcripts.
import { withAnswers } from '../../core/check/answers';
import type { Case } from '../../core/check/cases';
import { assessed, outcomesOf } from '../../core/check/outcome';
import { peersOf } from '../../core/check/peers';
import { trialOf, type Trial } from '../../core/check/trial';
import type { FailedCase, Report } from '../../core/report/report';
import type { Run } from '../../core/run/run';
import type { CompilerWarning, SourceCode } from '../../core/solution/built-program';
import { literalsOf } from '../../core/solution/source-text';
import type { Golden } from '../../core/suite/golden';
import { withDefaults, type SuiteSettings } from '../../core/suite/settings';
import { parseTranscript } from '../../core/transcript/parse';
import type { Example } from './corpus';

export interface Circumstances {
  /** What else the first case's run did. */
  run?: Partial<Run>;
  settings?: SuiteSettings;
  /** Laid over each golden. */
  golden?: Partial<Golden>;
  /** The program's source, in Python. */
  source?: string;
  warnings?: CompilerWarning[];
}

/** Makes each golden a pair of `.in` and `.out`. */
export const AS_PAIR = { inputFile: 'a.in', readsUnknown: true, anyExit: true };

export function runLike(transcript: string, rest: Partial<Run> = {}): Run {
  const { output, inputs } = parseTranscript(`---\n---\n${transcript}`, 'run');
  const seen = inputs.map((input) => ({ ...input, seen: true }));
  return { output, inputs: seen, stderr: '', exitCode: 0, ...rest };
}

function pythonCode(source: string): SourceCode {
  const literals = literalsOf(source, 'a.py');
  return { language: 'Python', sources: new Map([['a.py', source]]), literals };
}

export function trialsOn(
  texts: readonly string[],
  example: Example,
  { run, settings = {}, golden: rest }: Circumstances = {},
): Trial[] {
  const goldens = texts.map((text, index): Golden => {
    const file = `${index}.transcript`;
    const transcript = parseTranscript(text, file);
    return {
      ...{ ...transcript, name: `suite/${index}`, file, label: file, warnings: [] },
      ...{ answers: transcript.meta.answers, settings: { ...settings, ...transcript.meta } },
      ...{ attached: { files: [], writes: [], provide: [] }, ...rest },
    };
  });
  const peers = peersOf(goldens, goldens);
  return goldens.map((golden, index) => {
    const testCase: Case = {
      golden: withAnswers(golden, () => peers),
      ...{ settings: withDefaults(golden.settings), reference: undefined, peers: () => peers },
    };
    const did = example((texts[index] as string).replace(/^---\n[^]*?---\n/, ''), index);
    return trialOf(testCase, runLike(did, index === 0 ? run : {}));
  });
}

export function reportOn(
  goldens: readonly string[],
  example: Example,
  circumstances: Circumstances = {},
): Report {
  const { source, warnings } = circumstances;
  const trials = trialsOn(goldens, example, circumstances);
  const code = source === undefined ? undefined : pythonCode(source);
  const cases = outcomesOf(trials, assessed(trials), code, warnings).map(({ failure }, index) => {
    const facts = { name: `suite/${index}`, file: `${index}.transcript`, seconds: 0 };
    return failure
      ? { ...facts, ...failure, status: 'failed' as const }
      : { ...facts, status: 'passed' as const };
  });
  const failed = cases.filter(({ status }) => status === 'failed').length;
  return { passed: cases.length - failed, failed, leftOut: 0, cases, leftOutCases: [] };
}

/** The failure of a program that does `did` on the first golden, and is right on the others. */
export function judged(
  goldens: string | readonly string[],
  did: string,
  circumstances?: Circumstances,
): FailedCase | undefined {
  const example: Example = (golden, index) => (index === 0 ? did : golden);
  const [first] = reportOn([goldens].flat(), example, circumstances).cases;
  return first?.status === 'failed' ? first : undefined;
}
