// A textbook's own `getline`, or a variable `y1`, is right in standard C, yet glibc has those names too.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BuildTools } from '../build-tools';
import { codeOf } from '../../judge/source-text';
import { topLevelOf, wordsOf } from '../code-words';
import type { Compiler } from './compiler';
import { LIKE_C } from '../syntax';

export const SUFFIX = '_of_your_own';

const ERROR = /^(?:\.\/)?(.+?):(\d+):\d+: error: (?!.*(?:undeclared|not declared))(.*)/gm;
const STANDARD = includeAll(
  'ctype errno limits locale math signal stdarg stdint stdio stdlib string time',
);
const MORE = `#define _GNU_SOURCE\n${STANDARD}${includeAll('unistd lenient conio windows')}`;

function includeAll(stems: string): string {
  return stems
    .split(' ')
    .map((stem) => `#include <${stem}.h>\n`)
    .join('');
}

/** The names that a complaint's errors are about, which the headers have but standard C does not. */
export async function findClashes(
  complaint: string,
  sources: ReadonlyMap<string, string>,
  compiler: Compiler,
  tools: BuildTools,
): Promise<string[]> {
  const errors = [...complaint.matchAll(ERROR)];
  if (errors.length === 0) return [];
  const extra = await tools.once(`names ${compiler.path}`, async () => {
    const standard = await listDeclaredNames(STANDARD, compiler, tools);
    return (await listDeclaredNames(MORE, compiler, tools)).filter(
      (name) => !standard.includes(name),
    );
  });
  const quoted = wordsOf(errors.flatMap(([, , , text]) => text?.match(/[‘'].*?[’']/g)).join());
  if (extra.some((name) => quoted.has(name))) return extra.filter((name) => quoted.has(name));
  // Of `const double M_PI = 3.14;` the compiler says only that it expected a name.
  const [, file = '', line] = errors[0] ?? [];
  const written = wordsOf(
    codeOf(sources.get(file) ?? '', LIKE_C).split('\n')[Number(line) - 1] ?? '',
  );
  return extra.filter((name) => written.has(name));
}

/** Renames `getline` to `getline_of_your_own`, but not in a string, `std::getline` or an #include. */
export function withOwnNames(text: string, names: readonly string[]): string {
  const code = codeOf(text, LIKE_C).replace(/#\s*include.*|std::\w+/g, (kept) =>
    ' '.repeat(kept.length),
  );
  return text.replace(/\w+/g, (word, at: number) =>
    names.includes(word) && code[at] !== ' ' ? word + SUFFIX : word,
  );
}

async function listDeclaredNames(
  text: string,
  compiler: Compiler,
  tools: BuildTools,
): Promise<string[]> {
  const { path } = tools.shared.folder([['names.c', text]]);
  const flags = ['-std=c11', '-idirafter', compiler.headers, '-E', '-P', '-dD', '-onames', '-xc'];
  const { isDone } = await tools.step(
    [compiler.path, ...flags, 'names.c'],
    path,
    compiler.readable,
  );
  const declared = topLevelOf(
    codeOf(isDone ? readFileSync(join(path, 'names'), 'utf8') : '', LIKE_C),
  );
  return [...wordsOf(declared.replace(/\([^()]*\)|(?<=^#define \w+\b).*/gm, ' '))];
}
