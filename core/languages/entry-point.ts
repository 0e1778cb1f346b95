import { posix } from 'node:path';
import { groupBy } from '../support/group-by';
import { languageOf, syntaxOf } from './languages';
import { literalsOf, withoutComments } from '../judge/source-text';

const TEST_NAME = /^tests?[_.-]|[_.-]tests?\.|Test(s|er)?\./;

type Sources = ReadonlyMap<string, string>;

/** What is known of the program that is wanted. */
interface Clues {
  /** What its file may be called, most likely first. */
  names: readonly string[];
  /** Some of what it should print. */
  output: string;
}

/** The files that could start the program, in groups of equally likely ones, the likeliest first. */
export function rankEntries(sources: Sources, clues: Clues): string[][] {
  const names = [...sources.keys()]
    .filter((name) => !languageOf(name)?.isAside?.(name, sources))
    .sort();
  const starters = names.filter((name) => languageOf(name)?.mayStart(sources.get(name) ?? ''));
  if (starters.length === 0) return [names.slice(0, 1)];
  if (starters.length === 1) return [starters];

  const used = new Map(starters.map((name) => [name, filesUsedBy(name, sources)]));
  const uses = (user: string, other: string): boolean =>
    user !== other && (used.get(user)?.includes(other) ?? false);
  const isTest = (name: string): boolean => TEST_NAME.test(posix.basename(name));
  const [first = '', ...later] = clues.names;

  /** Each test counts for more than all those after it. */
  function scoreOf(name: string): number[] {
    const files = used.get(name) ?? [];
    const isCalled = (likely: string): boolean => `/${name}`.endsWith(`/${likely}`);
    const isNamed = (likely: string): boolean[] => [isCalled(likely), isSameName(name, likely)];
    return [
      // Editors keep copies in folders such as .history.
      !/(^|\/)\./.test(name),
      isCalled(first),
      // A script may be named after the assignment and still be only the module that another imports.
      !starters.some((other) => !isTest(other) && uses(other, name) && !uses(name, other)),
      ...[first, ...later].flatMap(isNamed),
      files.some((file) => printsSome(sources.get(file) ?? '', file, clues.output)),
      !isTest(name),
      // An IDE leaves a Main that only says hello.
      files.length > 1 || readsInput(sources.get(name) ?? '', name),
      ...isNamed('main'),
      -name.split('/').length,
    ].map(Number);
  }
  const ranked = starters
    .map((name) => ({ name, score: scoreOf(name) }))
    .sort((a, b) => b.score.map((each, at) => each - (a.score[at] ?? 0)).find(Boolean) ?? 0);
  const ties = groupBy(ranked, ({ score }) => score.join());
  return Array.from(ties.values(), (tie) => tie.map(({ name }) => name));
}

/** Whether two files have one name, but for letter case, punctuation, a copy's number and the extension. */
export function isSameName(a: string, b: string): boolean {
  const plain = (path: string): string =>
    posix
      .parse(path)
      .name.toLowerCase()
      .replace(/ ?\(\d+\)$|[^\p{L}\d]/gu, '');
  return plain(a) === plain(b);
}

/** The entry, and the files in its language that it uses, directly or not. */
export function filesUsedBy(entry: string, sources: Sources): string[] {
  const language = languageOf(entry);
  const others = [...sources.keys()].filter((name) => languageOf(name) === language);
  const used = new Set([entry]);
  for (const user of others.length > 1 ? used : []) {
    const isUsed = language?.usedBy(sources.get(user) ?? '');
    const own = posix.parse(user).name;
    for (const other of others) {
      const { name } = posix.parse(other);
      if (name !== own && isUsed?.(name)) used.add(other);
    }
  }
  return [...used];
}

function printsSome(source: string, file: string, output: string): boolean {
  return literalsOf(source, file, syntaxOf(file)).some(({ text }) => {
    const start = text.replace(/[%{\n][^]*/, '').trim();
    return start.length >= 4 && output.includes(start);
  });
}

function readsInput(source: string, file: string): boolean {
  return languageOf(file)?.readsInput.test(withoutComments(source, syntaxOf(file))) ?? false;
}
