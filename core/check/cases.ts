import { resolve } from 'node:path';
import type { Golden } from '../judge/golden';
import { settingsIn, type Settings } from '../judge/transcript/settings';
import { withLocalDefaults } from '../suite/settings';
import { UsageError } from '../support/usage-error';
import { count } from '../support/words';
import type { TargetChoice } from './choice';
import { peerFinder, type Peers } from '../judge/peers';
import { loadReference, type LoadProgram } from './references';
import { prepareCase, type Case } from '../judge/case';
import { goldensBeside } from '../suite/find-goldens';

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
  const peersOf = peerFinder(goldens, goldensBeside);
  const cases: Case[] = [];
  const leftOut: Golden[] = [];
  for (const golden of goldens) {
    const reference = await loadReference(golden, load);
    const settings = withLocalDefaults({ ...golden.settings, ...flags });
    if (!named && !reference) {
      throw new UsageError(
        `${golden.label} does not name a program. Say what to run with --solution FILE or -- COMMAND.`,
      );
    }
    const isOwn = named?.some((word) => resolve(word) === reference?.file) ?? true;
    if (!isOwn && golden.meta.scope === 'replica' && !includeReplica) {
      leftOut.push(golden);
    } else {
      const peers = (): Peers => peersOf(golden);
      cases.push(prepareCase({ golden, settings, flags, reference, peers }, isOwn));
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
export async function prepareForStudents(
  goldens: readonly Golden[],
  options: CaseOptions,
  load: LoadProgram,
): Promise<Case[]> {
  const { cases } = await prepareCases(goldens, { ...options, command: [] }, load);
  return cases;
}
