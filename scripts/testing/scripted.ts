// A check with no process: both the goldens and what the program did are written as transcripts.
import { withAnswers } from '../../core/judge/key/stated';
import type { Case } from '../../core/judge/case';
import { assessTrials, explainTrials } from '../../core/judge/outcome';
import { peersOf } from '../../core/judge/peers';
import { trialOf, type Trial } from '../../core/judge/trial';
import type { FailedCase, Report } from '../../core/judge/report/report';
import type { Run } from '../../core/judge/run';
import { type CompilerWarning, sourceOf } from '../../core/judge/source';
import type { Golden } from '../../core/judge/golden';
import { withDefaults, type SuiteSettings } from '../../core/judge/transcript/settings';
import { parseTranscript } from '../../core/judge/transcript/parse';
import type { Example } from './corpus';
import { readTrace } from '../../core/judge/compare/crashed';
import { COMMAND_SOURCE } from '../../core/languages/commands/source';
import { TRAITS } from '../../core/languages/python/traits';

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

export function trialsOn(
  texts: readonly string[],
  example: Example,
  { run, settings = {}, golden: rest }: Circumstances = {},
): Trial[] {
  const goldens = texts.map((text, index): Golden => {
    const file = `${index}.transcript`;
    const transcript = parseTranscript(text, file);
    return {
      ...{ ...transcript, name: `suite/${index}`, file, id: file, label: file, warnings: [] },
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
    return trialOf(
      testCase,
      readTrace(
        runLike(did, index === 0 ? run : {}),
        testCase.settings,
        COMMAND_SOURCE.traits.traces,
      ),
    );
  });
}

export function reportOn(
  goldens: readonly string[],
  example: Example,
  circumstances: Circumstances = {},
): Report {
  const { source, warnings } = circumstances;
  const trials = trialsOn(goldens, example, circumstances);
  const code =
    source === undefined ? COMMAND_SOURCE : sourceOf(new Map([['a.py', source]]), TRAITS);
  const cases = explainTrials(trials, assessTrials(trials), code, warnings).map(
    ({ failure }, index) => {
      const facts = { name: `suite/${index}`, file: `${index}.transcript`, seconds: 0 };
      return failure
        ? { ...facts, ...failure, status: 'failed' as const }
        : { ...facts, status: 'passed' as const };
    },
  );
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
