// Finds the names that a course bans. It reads patterns and not a syntax tree, so in doubt a name is the student's own.
import { lazy } from '../support/lazy';
import type { Source } from './source';
import { codeOf, lineNumberAt } from './source-text';
import type { Naming } from './traits';

const LETTER = String.raw`[\p{L}\p{N}_$]`;
/** Any way to reach a member, but not the dots of `...rest`. */
const DOT = String.raw`(?:(?<!\.)\.(?!\.)|::|->)`;
const LONGEST_FUNCTION = 3000;
const SELVES = ['this', 'self', 'cls'];

export interface ForbiddenUse {
  /** As the suite writes it. */
  name: string;
  file: string;
  line: number;
}

/** One file, without its comments and the text of its strings. */
interface Code {
  file: string;
  text: string;
}

/** What all the files declare. */
interface OwnNames {
  /** Functions and types. */
  defined: Set<string>;
  variables: Set<string>;
  /** Without their folders and endings. */
  files: Set<string>;
}

/** Gives the first use of each name in a list. The source is read once, however many cases ask. */
export function forbiddenFinder({
  files,
  traits,
}: Source): (names: readonly string[]) => ForbiddenUse[] {
  const { syntax, naming } = traits;
  const codes = lazy(() =>
    Array.from(files, ([file, text]) => ({ file, text: codeOf(text, syntax) })),
  );
  const own = lazy(() => ownNamesIn(codes(), naming));
  const known = new Map<string, ForbiddenUse | undefined>();

  function firstUse(name: string): ForbiddenUse | undefined {
    for (const { file, text } of codes()) {
      const at = offsetOfUse(name, text, own(), naming);
      if (at !== undefined) return { name, file, line: lineNumberAt(text, at) };
    }
    return undefined;
  }

  return (names) =>
    [...new Set(names)].flatMap((name) => {
      if (!known.has(name)) known.set(name, firstUse(name));
      return known.get(name) ?? [];
    });
}

function offsetOfUse(
  name: string,
  code: string,
  own: OwnNames,
  naming: Naming,
): number | undefined {
  const parts = partsOf(name);
  if (name.startsWith('.')) {
    const uses = offsetsOf(String.raw`${DOT}\s*${patternOf(parts)}`, code);
    return uses.find((at) => !isOwnMember(parts[0] ?? '', at, code, own));
  }
  const firstUse = (words: readonly string[], pattern: string): number[] => {
    const use = offsetsOf(pattern, code).find((at) => !isOwnName(words, at, code, own, naming));
    return use === undefined ? [] : [use];
  };
  const imported = importedSpellings(parts, code, naming).flatMap((short) => {
    const afterNoDot = String.raw`${patternOf(short)}(?<!${DOT}\s*${patternOf(short)})`;
    return firstUse(short, afterNoDot);
  });
  return [...firstUse(parts, patternOf(parts)), ...imported].sort((a, b) => a - b)[0];
}

/** A variable `sum` is one's own, but the call in `sum = sum(marks)` is still the library's. */
function isOwnName(
  parts: readonly string[],
  at: number,
  code: string,
  own: OwnNames,
  { parameters }: Naming,
): boolean {
  const [first = ''] = parts;
  if (own.defined.has(first)) return true;
  if (parts.length > 1 || !own.variables.has(first)) return false;
  const isCalled = /^[ \t]*\(/.test(code.slice(at + first.length, at + first.length + 20));
  return (
    !isCalled ||
    (parameters !== undefined &&
      isParameter(first, code.slice(Math.max(0, at - LONGEST_FUNCTION), at), parameters))
  );
}

/** Whether the function that `before` ends in has this parameter. A line that is not indented is in none. */
function isParameter(name: string, before: string, parameters: RegExp): boolean {
  const head = [...before.matchAll(parameters)].at(-1);
  return (
    head !== undefined &&
    parametersIn(head).includes(name) &&
    !/\n[^\s)]/.test(before.slice(head.index))
  );
}

/** `this.split` and `deck.split` are one's own, where `split` is, and `deck` is of one's own class. */
function isOwnMember(member: string, at: number, code: string, own: OwnNames): boolean {
  if (!own.defined.has(member) && !own.variables.has(member)) return false;
  const before = code.slice(Math.max(0, at - 200), at);
  const [, made, holder] = /(?:\bnew\s+(\w+)\s*\([^()]*\)|\b(\w+))\s*$/.exec(before) ?? [];
  if (!holder) return own.defined.has(made ?? '');
  if (SELVES.includes(holder) || own.defined.has(holder) || own.files.has(holder)) return true;
  // As in `Deck deck`, `deck: Deck` and `deck = new Deck`.
  const typed = String.raw`\b(\w+)[ *&]+${holder}\b|\b${holder} *[:=] *(?:new +([A-Za-z]\w*)|([A-Z]\w*))`;
  return namesBy([new RegExp(typed, 'g')], code).some((type) => own.defined.has(type));
}

/** After `from math import fsum`, `math.fsum` is written `fsum`. After `import math as m`, it is `m.fsum`. */
function importedSpellings(
  parts: readonly string[],
  code: string,
  { imports }: Naming,
): string[][] {
  const found = imports.flatMap((pattern) => [...code.matchAll(pattern)]);
  return found.flatMap(({ groups }) => {
    const { from = '', alias, names = '*' } = groups ?? {};
    const path = `.${partsOf(from).join('.')}`;
    const start = parts.findIndex(
      (_, at) => at > 0 && path.endsWith(`.${parts.slice(0, at).join('.')}`),
    );
    if (start < 0) return [];
    const rest = parts.slice(start);
    if (alias) return [[alias, ...rest]];
    return names.includes('*') || partsOf(names).includes(rest[0] ?? '') ? [rest] : [];
  });
}

function ownNamesIn(
  codes: readonly Code[],
  { definitions, variables, parameters }: Naming,
): OwnNames {
  const declaredBy = (patterns: readonly RegExp[]): Set<string> =>
    new Set(codes.flatMap(({ text }) => namesBy(patterns, text)));
  const heads = parameters ? codes.flatMap(({ text }) => [...text.matchAll(parameters)]) : [];
  return {
    defined: declaredBy(definitions),
    variables: new Set([...declaredBy(variables), ...heads.flatMap(parametersIn)]),
    files: new Set(codes.map(({ file }) => file.replace(/^.*\/|\.\w+$/g, ''))),
  };
}

function namesBy(patterns: readonly RegExp[], code: string): string[] {
  return patterns.flatMap((pattern) => [...code.matchAll(pattern)].flatMap(namesIn));
}

function namesIn([, ...groups]: RegExpMatchArray): string[] {
  return partsOf(groups.join(' '));
}

/** In `(seen: Set<string>, key=max)`, the type and the default declare nothing. */
function parametersIn([, ...groups]: RegExpMatchArray): string[] {
  const typeArguments = /(?<=\w)(<[^<>]*>|\[[^[\]]*\])/g;
  const plain = groups.join(' ').replace(typeArguments, '').replace(typeArguments, '');
  return partsOf(plain.replace(/[:=]\s*[\w.]+/g, ''));
}

function partsOf(name: string): string[] {
  return name.match(new RegExp(`${LETTER}+`, 'gu')) ?? [];
}

/** The whole name, which the `string` of `<string.h>` is not. */
function patternOf(parts: readonly string[]): string {
  const joined = parts.join(String.raw`\s*\??${DOT}\s*`).replaceAll('$', '\\$');
  return String.raw`(?<!${LETTER})${joined}(?!${LETTER}|\.h>)`;
}

function offsetsOf(pattern: string, code: string): number[] {
  return Array.from(code.matchAll(new RegExp(pattern, 'gu')), ({ index }) => index);
}
