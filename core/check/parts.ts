import { posix } from 'node:path';
import type { BuildPlan } from '../languages/build';
import type { FailedBuild } from '../judge/source';
import { commandsFor } from '../languages/commands/by-commands';
import { driverFor } from '../languages/drivers';
import { isSameName, rankEntries } from '../languages/entry-point';
import { NotASolution, requireSource, type Solution } from '../languages/solution';
import type { Attachments } from '../judge/expected';
import { type Golden, isVisible } from '../judge/golden';
import type { SuiteSettings } from '../judge/transcript/settings';
import { groupBy } from '../support/group-by';
import { someOf } from '../support/words';
import { withoutNewline } from '../judge/transcript/transcript';
import type { Case } from '../judge/case';

const MOST_TRIED = 8;
const MOST_CLUE_CASES = 50;

/** One of the programs that a suite asks for, with its cases. */
export interface Part {
  cases: readonly Case[];
  settings: SuiteSettings;
  provide: Attachments['provide'];
  /** The name of its reference, which its file may share. */
  program?: string | undefined;
  /** Whether the suite asks for other files too, so that no other may stand in for this one. */
  isOneOfSeveral?: boolean;
}

export function suiteParts(cases: readonly Case[]): Part[] {
  const keyOf = ({ settings, golden }: Case): string =>
    JSON.stringify([
      settings.file,
      settings.compilerFlags,
      [settings.build, settings.run],
      golden.attached.provide.map(({ path }) => path),
    ]);
  const isOneOfSeveral = new Set(cases.flatMap(({ settings }) => settings.file ?? [])).size > 1;
  return [...groupBy(cases, keyOf).values()].map((own) => {
    const [{ settings, golden, reference }] = own;
    return {
      cases: own,
      settings,
      provide: golden.attached.provide,
      program: reference?.program.name,
      isOneOfSeveral,
    };
  });
}

/** What the cases type, or give as arguments, that may be the name of a file. */
export function mentionedIn(goldens: readonly Golden[]): string[] {
  const words = goldens.flatMap(({ inputs, meta }) => [
    ...inputs.slice(0, 50).map(({ text }) => withoutNewline(text)),
    ...(meta.args ?? []),
  ]);
  return [...new Set(words.filter((word) => /\w\.[a-z]/i.test(word)))];
}

/** The ways to build this part, the likeliest first. Unless it `mayGuess`, a tie is refused. */
export function plansFor(
  solution: Solution,
  part: Part,
  mayGuess: boolean,
): BuildPlan[] | FailedBuild {
  const { settings, provide, program, isOneOfSeveral } = part;
  const goldens = part.cases.slice(0, MOST_CLUE_CASES).map(({ golden }) => golden);
  const plan = {
    provide,
    compilerFlags: settings.compilerFlags ?? {},
    mentioned: mentionedIn(goldens),
  };
  const commands = commandsFor(solution, settings);
  if (commands) return [{ ...plan, file: '', commands }];
  requireSource(solution);
  const driven = driverFor(solution, provide, settings.file);
  if (driven && 'hint' in driven) return driven;
  if (driven?.isOnlyWay) return [{ ...plan, ...driven }];

  const isWanted = (name: string): boolean =>
    !isOneOfSeveral || !settings.file || isSameName(name, settings.file);
  const isReplaced = (name: string): boolean =>
    provide.some((file) => file.name === posix.basename(name));
  const sources = new Map([...solution.sources].filter(([name]) => !isReplaced(name)));
  const clues = {
    names: [settings.file, program].filter((name) => name !== undefined),
    output: goldens
      .filter(isVisible)
      .map(({ output }) => output.slice(0, 2000))
      .join('\n'),
  };
  const ranked =
    solution.named && isWanted(solution.named)
      ? [[solution.named]]
      : rankEntries(
          isOneOfSeveral ? new Map([...sources].filter(([name]) => isWanted(name))) : sources,
          clues,
        ).filter((group) => group.length > 0);
  const [likeliest = []] = ranked;
  if (likeliest.length === 0)
    return {
      hint: `${settings.file ?? 'Your own program'} is missing. Hand it in, under that name.`,
    };
  if (likeliest.length > 1 && !mayGuess && !driven) {
    throw new NotASolution(
      `Several files could start the program: ${someOf(likeliest, 5)}. Name one with --solution FILE, or with "file" in goldenrun.json.`,
    );
  }
  const own = ranked
    .flat()
    .slice(0, mayGuess ? MOST_TRIED : 1)
    .map((file) => ({ ...plan, file }));
  return driven ? [{ ...plan, ...driven }, ...own] : own;
}
