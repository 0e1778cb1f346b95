import { posix } from 'node:path';
import { someOf } from '../support/words';
import { languageOf, LANGUAGES } from './languages';
import { NotASolution } from './solution-files';

const READS_INPUT = /System\.in|\bcin\b|scanf|getchar|stdin|\binput\(|readline|__main__/;

type Sources = ReadonlyMap<string, string>;

/** The file that starts the program. Throws if two are equally likely. */
export function findEntry(sources: Sources, likelyNames: readonly string[]): string {
  const candidates = candidatesIn(sources, likelyNames);
  const best = likeliest(candidates, sources, likelyNames);
  if (best.length === 1) return best[0] as string;
  throw new NotASolution(
    `Several files could start the program: ${someOf(best, 5)}. Name one with --solution FILE, or with "file" in goldenrun.json.`,
  );
}

/** Up to `most` files that could start the program, the likeliest first. */
export function rankEntries(
  sources: Sources,
  likelyNames: readonly string[],
  most: number,
): string[] {
  const ranked: string[] = [];
  let left = candidatesIn(sources, likelyNames);
  while (left.length > 0 && ranked.length < most) {
    ranked.push(likeliest(left, sources, likelyNames)[0] as string);
    left = left.filter((name) => !ranked.includes(name));
  }
  return ranked;
}

export function noSource(problem: string): NotASolution {
  const known = LANGUAGES.map(({ name }) => name).join(', ');
  return new NotASolution(`${problem} in a language that goldenrun builds (${known}).`);
}

/** Without tests, and files that only serve another. */
function candidatesIn(sources: Sources, likelyNames: readonly string[]): string[] {
  const starters = narrow([...sources.keys()].sort(), [
    (name) => languageOf(name)?.mayStart(sources.get(name) ?? '') ?? false,
    (name) => !/^tests?[_.-]|[_.-]tests?\.|Test(s|er)?\./.test(posix.basename(name)),
  ]);
  // A script may be named after the assignment and still be only the module that another imports.
  const serves = (name: string): boolean =>
    starters.some((other) => uses(sources, other, name) && !uses(sources, name, other));
  return narrow(starters, [(name) => name === likelyNames[0] || !serves(name)]);
}

/** `likelyNames` count in order, whatever their case or extension. */
function likeliest(names: string[], sources: Sources, likelyNames: readonly string[]): string[] {
  const plain = (name: string): string =>
    posix
      .parse(name)
      .name.toLowerCase()
      .replace(/[^a-z\d]/g, '');
  const named = (likely: string): ((name: string) => boolean)[] => [
    (name) => posix.basename(name) === likely,
    (name) => plain(name) === plain(likely),
  ];
  const left = narrow(names, [
    ...likelyNames.flatMap(named),
    // An IDE leaves a Main that only says hello.
    (name) =>
      READS_INPUT.test(sources.get(name) ?? '') ||
      [...sources.keys()].some((other) => uses(sources, name, other)),
    ...named('main'),
  ]);
  const depth = (name: string): number => name.split('/').length;
  const shallowest = Math.min(...left.map(depth));
  return left.filter((name) => depth(name) === shallowest);
}

/** Applies each preference in turn, unless it would leave nothing. */
function narrow(names: string[], preferences: ((name: string) => boolean)[]): string[] {
  return preferences.reduce((left, isPreferred) => {
    const kept = left.length > 1 ? left.filter(isPreferred) : [];
    return kept.length > 0 ? kept : left;
  }, names);
}

function uses(sources: Sources, user: string, used: string): boolean {
  const text = sources.get(user) ?? '';
  const stem = posix.parse(used).name;
  return user !== used && text.includes(stem) && (languageOf(user)?.refersTo(text, stem) ?? false);
}
