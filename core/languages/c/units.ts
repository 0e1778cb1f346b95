// Which files go into a build. Only those that the program needs, so a draft beside it costs nothing.
import { posix, type ParsedPath } from 'node:path';
import type { Project } from '../language';
import { codeOf, withoutComments } from '../../judge/source-text';
import { topLevelOf, wordsOf } from '../code-words';
import { LIKE_C } from '../syntax';

const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">]/gm;
const UNIT = /\.(c|cc|cpp|cxx|c\+\+)$/;

export function hasMain(text: string): boolean {
  // Old C declares the parameters between the brackets and the brace.
  return /\bmain\s*\([^()]*\)\s*(\{|try|->|(int|char)\b[^(){}]*\{)/.test(codeOf(text, LIKE_C));
}

/** What a source includes, in lower case, since Windows finds `Shape.h` as `shape.h`. */
export function includesOf(text: string): ParsedPath[] {
  return Array.from(withoutComments(text, LIKE_C).matchAll(INCLUDE), ([, path = '']) =>
    posix.parse(path.replaceAll('\\', '/').toLowerCase()),
  );
}

/** The entry, the instructor's libraries, and each unit whose header is included. Also those headers. */
export function findIncludedFiles({ sources, entry, provided }: Project): {
  units: string[];
  used: string[];
} {
  const isLibrary = (name: string): boolean => UNIT.test(name) && !hasMain(sources.get(name) ?? '');
  const suitsEntry = (name: string): boolean => name.endsWith('.c') || !entry.endsWith('.c');
  const units = new Set([
    entry,
    ...[...provided].filter((name) => isLibrary(name) && suitsEntry(name)),
  ]);
  const used = new Set(units);
  const textual = new Set<string>();
  for (const user of used) {
    const near = sortByNearness(user, [...sources.keys()]);
    for (const { base, name: stem } of includesOf(sources.get(user) ?? '')) {
      const header = near.find((name) => posix.basename(name).toLowerCase() === base);
      if (!header) continue;
      used.add(header);
      textual.add(header);
      const unit = near.find(
        (name) => posix.parse(name).name.toLowerCase() === stem && isLibrary(name),
      );
      if (!unit) continue;
      units.add(unit);
      used.add(unit);
    }
  }
  return {
    units: [...units].filter((name) => name === entry || !textual.has(name)),
    used: [...used],
  };
}

/** The units that may define `name`, the likeliest first. One that has a main counts only under a provided driver. */
export function unitsDefining(name: string, { sources, entry, provided }: Project): string[] {
  const mayLend = (unit: string, text: string): boolean =>
    !hasMain(text) || (provided.has(entry) && !provided.has(unit));
  return sortByNearness(entry, [...sources.keys()]).filter((unit) => {
    const text = sources.get(unit) ?? '';
    if (!UNIT.test(unit) || !text.includes(name) || !mayLend(unit, text)) return false;
    return defines(text, name) || wordsOf(topLevelOf(codeOf(text, LIKE_C))).has(name);
  });
}

function defines(text: string, name: string): boolean {
  return new RegExp(String.raw`\b${name}\s*\([^;{}()]*\)[\w\s]*[{:]`).test(codeOf(text, LIKE_C));
}

/** Those in the same folder first, and then short names, since a copy's is longer. */
function sortByNearness(file: string, names: string[]): string[] {
  const isFar = (name: string): number => Number(posix.dirname(name) !== posix.dirname(file));
  return names.sort((a, b) => isFar(a) - isFar(b) || a.length - b.length);
}

/** Whether a source defines a function that the driver only declares. */
export function definesOneOf(source: string, driver: string): boolean {
  const declared = topLevelOf(codeOf(driver, LIKE_C)).matchAll(
    /^[\w:<>*& ]+[ *&](\w+)\s*\(([^()]*)\)\s*;/gm,
  );
  return [...declared].some(([, name, parameters = '']) => {
    const alike = /^\s*(void)?\s*$/.test(parameters) ? String.raw`\s*(void)?\s*` : '[^()]+';
    return new RegExp(String.raw`\b${name}\s*\(${alike}\)\s*\{`).test(codeOf(source, LIKE_C));
  });
}
