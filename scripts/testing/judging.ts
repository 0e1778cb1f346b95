// Judging as a function: both the golden and what the program did are written as transcripts.
import type { Failure } from '../../core/explain/mistake';
import { judge } from '../../core/judge/judge';
import { SuiteWording } from '../../core/judge/kind/suite-wording';
import type { Run } from '../../core/run/run';
import type { SourceCode } from '../../core/solution/built-program';
import { literalsOf } from '../../core/solution/source-text';
import { withDefaults, type SuiteSettings } from '../../core/suite/settings';
import { parseTranscript } from '../../core/transcript/parse';

interface Circumstances {
  run?: Partial<Run>;
  settings?: SuiteSettings;
  /** The program's source, in Python. */
  source?: string;
}

export function runLike(transcript: string, rest: Partial<Run> = {}): Run {
  const { output, inputs } = parseTranscript(`---\n---\n${transcript}`, 'run');
  return {
    output,
    inputs: inputs.map((input) => ({ ...input, seen: true })),
    stderr: '',
    exitCode: 0,
    ...rest,
  };
}

/** Judges a run against the first of `goldens`. */
export function judged(
  goldens: string | string[],
  did: string,
  { run, settings = {}, source }: Circumstances = {},
): Failure | undefined {
  const suite = [goldens].flat().map((text) => parseTranscript(text, 'golden'));
  const code: SourceCode | undefined =
    source === undefined
      ? undefined
      : {
          language: 'Python',
          sources: new Map([['a.py', source]]),
          literals: literalsOf(source, 'a.py'),
        };
  const wording = new SuiteWording(suite);
  return judge(suite[0] as (typeof suite)[0], runLike(did, run), withDefaults(settings), {
    code,
    wording: () => wording,
  });
}
