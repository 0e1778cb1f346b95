import type { Program } from '../runtime/program';
import { referenceDialogue } from './draws/reference-dialogue';
import type { ReferenceDialogue } from './draws/reference-judge';
import type { Golden } from './golden';
import { withAnswers } from './key/stated';
import type { Peers } from './peers';
import type { CaseSettings, Feed, Settings } from './transcript/settings';

/** A golden, ready to be put to any number of programs. */
export interface Case {
  golden: Golden;
  /** The suite's, under the flags. */
  settings: CaseSettings;
  flags?: Settings;
  /** The golden's own program. */
  reference: LoadedProgram | undefined;
  /** Set where another's program may rightly differ from the golden's text. */
  dialogue?: ReferenceDialogue | undefined;
  peers: () => Peers;
}

/** A reference program, and how to run it as a process. */
export interface LoadedProgram {
  program: Program;
  /** The built program, or an instructor's own source. */
  file: string;
  command: readonly string[];
  isBundled: boolean;
}

/** With `isOwn`, the program to be judged is the reference itself, which is held to the golden's very text. */
export function prepareCase(given: Omit<Case, 'dialogue'>, isOwn = false): Case {
  const { golden, settings, reference, peers } = given;
  const dialogue =
    reference && !isOwn ? referenceDialogue(golden, reference.program, settings) : undefined;
  return { ...given, golden: withAnswers(golden, peers, dialogue), dialogue };
}

export function feedOf({ settings, golden }: Case): Feed {
  return settings.feed ?? (golden.readsUnknown ? 'pipe' : 'turns');
}
