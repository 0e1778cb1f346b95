import { posix } from 'node:path';
import { isVisible, type Golden } from '../judge/golden';
import type { FailedBuild } from '../judge/source';
import { withoutNewline } from '../judge/transcript/transcript';
import type { BuildPlan } from '../languages/lay-out';
import { driverFor } from '../languages/drivers';
import { isSameName, rankEntries } from '../languages/entry-point';
import { NotASolution, requireSource, type Solution } from '../languages/solution';
import { someOf } from '../support/words';
import type { Part } from './parts';

const MOST_TRIED = 8;
const MOST_CLUE_CASES = 50;

/** The ways to build this part, the likeliest first. Unless it `mayGuess`, a tie is refused. */
export function plansFor(
  solution: Solution,
  part: Part,
  mayGuess: boolean,
): BuildPlan[] | FailedBuild {
  const { settings, provide } = part;
  const plan = basicPlanFor(part);
  requireSource(solution);
  const driven = driverFor(solution, provide, settings.file);
  if (driven && 'hint' in driven) return driven;
  if (driven?.isOnlyWay) return [{ ...plan, ...driven }];

  const ranked = rankFiles(solution, part);
  const [likeliest] = ranked;
  if (!likeliest)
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

/** What all ways to build a part have in common. */
export function basicPlanFor(part: Part): Omit<BuildPlan, 'file'> {
  return {
    provide: part.provide,
    compilerFlags: part.settings.compilerFlags ?? {},
    mentioned: mentionedIn(firstGoldensOf(part)),
  };
}

/** What the cases type, or give as arguments, that may be the name of a file. */
export function mentionedIn(goldens: readonly Golden[]): string[] {
  const words = goldens.flatMap(({ inputs, meta }) => [
    ...inputs.slice(0, 50).map(({ text }) => withoutNewline(text)),
    ...(meta.args ?? []),
  ]);
  return [...new Set(words.filter((word) => /\w\.[a-z]/i.test(word)))];
}

/** The files that could start the part's program, in groups of equally likely ones. */
function rankFiles(solution: Solution, part: Part): string[][] {
  const { settings, provide, program, isOneOfSeveral } = part;
  const isWanted = (name: string): boolean =>
    !isOneOfSeveral || !settings.file || isSameName(name, settings.file);
  if (solution.named && isWanted(solution.named)) return [[solution.named]];

  const isReplaced = (name: string): boolean =>
    provide.some((file) => file.name === posix.basename(name));
  const sources = [...solution.sources].filter(([name]) => isWanted(name) && !isReplaced(name));
  const clues = {
    names: [settings.file, program].filter((name) => name !== undefined),
    output: firstGoldensOf(part)
      .filter(isVisible)
      .map(({ output }) => output.slice(0, 2000))
      .join('\n'),
  };
  return rankEntries(new Map(sources), clues).filter((group) => group.length > 0);
}

function firstGoldensOf({ cases }: Part): Golden[] {
  return cases.slice(0, MOST_CLUE_CASES).map(({ golden }) => golden);
}
