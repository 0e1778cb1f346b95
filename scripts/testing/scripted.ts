// A check with no process: both the goldens and what the program did are written as transcripts.
import {
  judge,
  parseTranscript,
  peerFinder,
  prepareCase,
  sourceOf,
  withDefaults,
  type Case,
  type Golden,
  type Report,
  type Run,
} from '../../core/judge';
import type { FailedCase } from '../../core/judge/report/report';
import type { CompilerWarning } from '../../core/judge/source';
import type { SuiteSettings } from '../../core/judge/transcript/settings';
import { trialOf, type Trial } from '../../core/judge/trial';
import { COMMAND_SOURCE } from '../../core/languages/commands/source';
import { TRAITS } from '../../core/languages/python/traits';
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

export function casesOf(
  texts: readonly string[],
  { settings, golden: rest }: Circumstances = {},
): Case[] {
  const goldens = texts.map((text, index): Golden => {
    const file = `${index}.transcript`;
    const transcript = parseTranscript(text, file);
    return {
      ...transcript,
      name: `suite/${index}`,
      file,
      id: file,
      label: file,
      warnings: [],
      answers: transcript.meta.answers,
      settings: { ...settings, ...transcript.meta },
      attached: { files: [], writes: [], provide: [] },
      ...rest,
    };
  });
  const peersFor = peerFinder(goldens);
  return goldens.map((golden) =>
    prepareCase({
      golden,
      settings: withDefaults(golden.settings),
      reference: undefined,
      peers: () => peersFor(golden),
    }),
  );
}

export function runsOf(
  texts: readonly string[],
  example: Example,
  { run }: Circumstances = {},
): Run[] {
  return texts.map((text, index) => {
    const dialogue = text.replace(/^---\n[^]*?---\n/, '');
    return runLike(example(dialogue, index), index === 0 ? run : {});
  });
}

export function trialsOn(
  texts: readonly string[],
  example: Example,
  circumstances?: Circumstances,
): Trial[] {
  const runs = runsOf(texts, example, circumstances);
  return casesOf(texts, circumstances).map((testCase, at) => trialOf(testCase, runs[at] as Run));
}

export function reportOn(
  texts: readonly string[],
  example: Example,
  circumstances: Circumstances = {},
): Report {
  const { source, warnings } = circumstances;
  return judge(
    casesOf(texts, circumstances),
    runsOf(texts, example, circumstances),
    source === undefined ? COMMAND_SOURCE : sourceOf(new Map([['a.py', source]]), TRAITS),
    warnings,
  );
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
