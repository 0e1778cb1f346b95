import { posix } from 'node:path';
import { someOf } from '../support/words';
import { languageOf, LANGUAGES } from './languages';
import { NotASolution } from './solution-files';

/** The file that starts the program. `likelyNames` are tried in order, whatever their case or extension. */
export function findEntry(
  sources: ReadonlyMap<string, string>,
  likelyNames: readonly string[],
): string {
  if (sources.size === 0) throw noSource('It holds no source file');
  const names = [...sources.keys()].sort();
  const textOf = (name: string): string => sources.get(name) ?? '';
  const plain = (name: string): string =>
    posix
      .parse(name)
      .name.toLowerCase()
      .replace(/[^a-z\d]/g, '');
  const depth = (name: string): number => name.split('/').length;
  const isUsedBy = (name: string, other: string): boolean =>
    other !== name && (languageOf(other)?.refersTo(textOf(other), posix.parse(name).name) ?? false);

  let left = names;
  const prefer = (test: (name: string) => boolean): void => {
    const kept = left.length > 1 ? left.filter(test) : [];
    if (kept.length > 0) left = kept;
  };
  prefer((name) => languageOf(name)?.mayStart(textOf(name)) ?? false);
  prefer((name) => !/^tests?[_.-]|[_.-]tests?\.|Test(s|er)?\./.test(posix.basename(name)));
  // A script may be named after the assignment and still be only the module that another imports.
  prefer(
    (name) =>
      !left.some((other) => isUsedBy(name, other) && !isUsedBy(other, name)) ||
      name === likelyNames[0],
  );
  for (const likely of [...likelyNames, 'main']) {
    prefer((name) => posix.basename(name) === likely);
    prefer((name) => plain(name) === plain(likely));
  }
  prefer(
    (name) =>
      /__main__|\binput\(|stdin|readline/.test(textOf(name)) || !/\.(py|[cm]?js)$/.test(name),
  );
  const shallowest = Math.min(...left.map(depth));
  prefer((name) => depth(name) === shallowest);

  if (left.length === 1) return left[0] as string;
  throw new NotASolution(
    `Several files could start the program: ${someOf(left, 5)}. Name one with --solution FILE, or with "file" in goldenrun.json.`,
  );
}

export function noSource(problem: string): NotASolution {
  const known = LANGUAGES.map(({ name }) => name).join(', ');
  return new NotASolution(`${problem} in a language that goldenrun builds (${known}).`);
}
