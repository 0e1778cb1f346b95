import { dirname, resolve } from 'node:path';
import { SuiteWording } from '../judge/kind/suite-wording';
import type { ReferenceDialogue } from '../random/reference-judge';
import { goldensBeside } from '../suite/find-goldens';
import { asTyped, type Golden } from '../suite/golden';
import { settingsIn, withDefaults, type CaseSettings, type Settings } from '../suite/settings';
import { groupBy } from '../support/group-by';
import { lazy } from '../support/lazy';
import { UsageError } from '../support/usage-error';
import { count } from '../support/words';
import { referenceDialogue } from './reference-dialogue';
import { programOf, type LoadedProgram, type LoadProgram } from './references';
import type { TargetChoice } from './target';

/** A golden, ready to be put to any number of programs. */
export interface Case {
  golden: Golden;
  /** The suite's, under the flags. */
  settings: CaseSettings;
  /** The golden's own program. */
  reference: LoadedProgram | undefined;
  /** Set where another's program may rightly differ from the golden's text. */
  dialogue?: ReferenceDialogue | undefined;
  /** The goldens of the same program, whichever of them were asked for. */
  peers: () => Peers;
}

export interface Peers {
  goldens: readonly Golden[];
  caseOf(golden: Golden): Case;
  /** The wording of their output, or of a file that they write. */
  wording(written?: string): SuiteWording;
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
  const peersOf = peerFinder(goldens, flags);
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
    // A golden's own program is held to its very text.
    const isOwn = named?.some((word) => resolve(word) === reference?.file) ?? true;
    if (!isOwn && golden.meta.scope === 'replica' && !includeReplica) {
      leftOut.push(golden);
    } else {
      const dialogue =
        !isOwn && reference ? referenceDialogue(golden, reference.program, settings) : undefined;
      cases.push({ golden, settings, reference, dialogue, peers: () => peersOf(golden) });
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

export function isVisible({ settings }: Pick<Golden, 'settings'>): boolean {
  return (settings.visibility ?? 'visible') === 'visible';
}

/** A golden's peers are those in its folder, or in the whole suite if that shows no variety. */
function peerFinder(asked: readonly Golden[], flags: Settings): (golden: Golden) => Peers {
  const found = new Map<string, Peers>();
  const programKey = ({ settings, meta }: Golden): string => `${settings.file}\0${meta.program}`;
  const byProgram = lazy(() => groupBy(asked, programKey));
  return (golden) => {
    const key = `${dirname(resolve(golden.file))}\0${programKey(golden)}`;
    let peers = found.get(key);
    if (peers) return peers;
    const beside = goldensBeside(golden).filter(
      (other) => programKey(other) === programKey(golden),
    );
    const goldens = beside.length > 1 ? beside : (byProgram().get(programKey(golden)) ?? [golden]);
    const wordings = new Map<string | undefined, SuiteWording>();
    const wording: Peers['wording'] = (written) => {
      if (!wordings.has(written))
        wordings.set(written, new SuiteWording(written ? filesNamed(written, goldens) : goldens));
      return wordings.get(written) as SuiteWording;
    };
    const caseOf = (other: Golden): Case => ({
      golden: other,
      settings: withDefaults({ ...other.settings, ...flags }),
      reference: undefined,
      peers: () => found.get(key) as Peers,
    });
    found.set(key, (peers = { goldens, caseOf, wording }));
    return peers;
  };
}

function filesNamed(
  written: string,
  goldens: readonly Golden[],
): ConstructorParameters<typeof SuiteWording>[0] {
  return goldens.flatMap(({ attached, inputs }) =>
    attached.writes
      .filter(({ name }) => name === written)
      .map(({ bytes }) => ({ output: asTyped(bytes), inputs, inputFile: written })),
  );
}
