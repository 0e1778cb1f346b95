import { dirname, resolve } from 'node:path';
import { prepareCase, type Case, type LoadedProgram } from '../judge/case';
import type { Golden } from '../judge/golden';
import { peerFinder, peersOf, type Peers } from '../judge/peers';
import { settingsIn, type Settings } from '../judge/transcript/settings';
import type { FrontMatter } from '../judge/transcript/transcript';
import type { Program } from '../runtime/program';
import { goldensBeside } from '../suite/find-goldens';
import { goldenId } from '../suite/golden';
import { withLocalDefaults } from '../suite/settings';
import type { Terms } from '../suite/settings-reader';
import { UsageError } from '../support/usage-error';
import { count } from '../support/words';
import type { TargetChoice } from './target';

/** Finds a bundled program by name, or an instructor's by its path from `folder`. */
export type LoadProgram = (name: string, folder: string) => Promise<LoadedProgram>;

export interface CaseOptions extends Settings, TargetChoice {
  /** Holds another's program to the `scope: replica` goldens too. */
  includeReplica?: boolean;
  /** An imported program, which stands for every golden's own and runs in this process. */
  program?: Program | undefined;
}

/** The cases to run, and the goldens left out because they rest on the replica's own decisions. */
export async function prepareCases(
  goldens: readonly Golden[],
  options: CaseOptions,
  load: LoadProgram,
): Promise<{ cases: Case[]; leftOut: Golden[] }> {
  const { solution, command, includeReplica, program } = options;
  const imported = program && { program, file: '', command: [], isBundled: false };
  const named = solution === undefined ? command : [solution];
  const flags = settingsIn(options);
  const findPeers = peerFinder(goldens, goldensBeside);
  const cases: Case[] = [];
  const leftOut: Golden[] = [];
  for (const golden of goldens) {
    const reference = imported ?? (await loadReference(golden, load));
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
      const peers = (): Peers => findPeers(golden);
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

/** A case for `file` that has no dialogue yet: one is to be recorded or invented. */
export function blankCase(file: string, meta: FrontMatter, terms: Terms, flags: Settings): Case {
  const names = { name: '', id: goldenId(file), file, label: file };
  return {
    golden: { ...terms, ...names, meta, output: '', inputs: [], firstLine: 1 },
    settings: withLocalDefaults({ ...terms.settings, ...settingsIn(flags) }),
    reference: undefined,
    peers: () => peersOf([], []),
  };
}

/** The program that a golden names, if it names one. */
async function loadReference(
  golden: Golden,
  load: LoadProgram,
): Promise<LoadedProgram | undefined> {
  if (golden.meta.program === undefined) return undefined;
  try {
    return await load(golden.meta.program, dirname(golden.file));
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    throw new UsageError(`${golden.label}:${golden.keyLines?.program}: ${error.message}`);
  }
}
