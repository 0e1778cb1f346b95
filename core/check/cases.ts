import { resolve } from 'node:path';
import type { ReferenceDialogue } from '../judge/random/reference-judge';
import { UsageError } from '../support/usage-error';
import { count } from '../support/words';
import type { Golden } from '../suite/golden';
import { settingsIn, withDefaults, type Limits, type Settings } from '../suite/settings';
import { referenceDialogue } from './reference-dialogue';
import { programOf, type LoadedProgram, type LoadProgram } from './references';
import type { TargetChoice } from './subject';

/** A golden, ready to be put to any number of programs. */
export interface Case {
  golden: Golden;
  /** The suite's, under the flags. */
  settings: Settings & Limits;
  /** The golden's own program. */
  reference: LoadedProgram | undefined;
  /** Whether that is the program under test, which is then held to the golden's very text. */
  isOwn: boolean;
  open?: ReferenceDialogue | undefined;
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
  const cases: Case[] = [];
  const leftOut: Golden[] = [];
  for (const golden of goldens) {
    const reference = await programOf(golden, load);
    const settings = withDefaults({ ...golden.settings, ...flags });
    if (!named && !reference) {
      throw new UsageError(
        `${golden.label} does not name a program. Say what to run with --solution FILE or -- COMMAND.`,
      );
    }
    const isOwn = named?.some((word) => resolve(word) === reference?.file) ?? true;
    if (!isOwn && golden.meta.scope === 'replica' && !includeReplica) {
      leftOut.push(golden);
    } else {
      const open =
        !isOwn && reference ? referenceDialogue(golden, reference.program, settings) : undefined;
      cases.push({ golden, settings, reference, isOwn, open });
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

/** What a solution's main file is likely to be called, most likely first. */
export function likelyNames({
  settings,
  reference,
}: Pick<Case, 'settings' | 'reference'>): string[] {
  return [settings.file, reference?.program.name].filter((name) => name !== undefined);
}
