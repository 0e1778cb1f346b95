import { resolve } from 'node:path';
import type { ReferenceDialogue } from '../random/reference-judge';
import { isVisible, type Golden } from '../suite/golden';
import { settingsIn, withDefaults, type CaseSettings, type Settings } from '../suite/settings';
import { UsageError } from '../support/usage-error';
import { count } from '../support/words';
import { withAnswers } from './answers';
import type { TargetChoice } from './choice';
import { peerFinder, type Peers } from './peers';
import { referenceDialogue } from './reference-dialogue';
import { namedProgram, type LoadedProgram, type LoadProgram } from './references';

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

export interface CaseOptions extends Settings, TargetChoice {
  /** Holds another's program to the `scope: replica` goldens too. */
  includeReplica?: boolean;
}

/** The cases to run, and the goldens left out because they rest on the replica's own decisions. */
export async function prepareCases(
  goldens: readonly Golden[],
  options: CaseOptions,
  load: LoadProgram,
): Promise<{ cases: Case[]; leftOut: Golden[] }> {
  const { solution, command, includeReplica } = options;
  const named = solution === undefined ? command : [solution];
  const flags = settingsIn(options);
  const peersOf = peerFinder(goldens);
  const cases: Case[] = [];
  const leftOut: Golden[] = [];
  for (const golden of goldens) {
    const reference = await namedProgram(golden, load);
    const settings = withDefaults({ ...golden.settings, ...flags });
    if (!named && !reference) {
      throw new UsageError(
        `${golden.label} does not name a program. Say what to run with --solution FILE or -- COMMAND.`,
      );
    }
    // A golden's own program is held to its very text.
    const isOwn = named?.some((word) => resolve(word) === reference?.file) ?? true;
    if (!isOwn && golden.meta.scope === 'replica' && !includeReplica) {
      leftOut.push(golden);
    } else {
      const dialogue =
        !isOwn && reference ? referenceDialogue(golden, reference.program, settings) : undefined;
      const peers = (): Peers => peersOf(golden);
      cases.push({
        golden: withAnswers(golden, peers, dialogue),
        settings,
        flags,
        reference,
        dialogue,
        peers,
      });
    }
  }
  if (cases.length === 0) {
    throw new UsageError(
      `Nothing is left to check: ${count(leftOut.length, 'golden rests', 'goldens rest')} on the replica's own decisions (scope: replica). Add --include-replica to hold this program to those too.`,
    );
  }
  return { cases, leftOut };
}

/** The cases for programs that are yet to be handed in. */
export async function casesForStudents(
  goldens: readonly Golden[],
  options: CaseOptions,
  load: LoadProgram,
): Promise<Case[]> {
  const { cases } = await prepareCases(goldens, { ...options, command: [] }, load);
  return cases;
}

export { isVisible };
