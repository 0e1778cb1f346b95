// What is put around a Python program, in a process and in a web page alike.
import { codeOf } from '../../judge/source-text';
import { wordsOf } from '../code-words';
import HOST from './host.py?raw';
import { CODING_LINE } from './reader';
import SEEDED from './seeded.py?raw';
import { SYNTAX } from './traits';

export const HOOKS = [
  ['goldenrun_host.py', HOST],
  ['seeded.py', SEEDED],
] as const;

/** Modules that a fork may find loaded: they keep nothing of the process that imported them. */
const LOADED_EARLY =
  /^(collections|csv|dataclasses|datetime|decimal|enum|fractions|functools|itertools|json|math|pathlib|random|re|statistics|string|typing)$/;
const OPENING_IMPORTS = /^(\s*(import|from) .*)*/;

/** The sources as Python gets them. A driver imports the notebook `bank.ipynb` as `bank.py`. */
export function stageSources(sources: ReadonlyMap<string, string>): [name: string, text: string][] {
  const staged = new Map<string, string>();
  for (const [name, written] of sources) {
    // Our copy is UTF-8, whatever the file says of itself.
    const text = written.replace(CODING_LINE, '$1utf-8');
    staged.set(name, text);
    const asModule = name.replace(/\.ipynb$/, '.py');
    if (!sources.has(asModule)) staged.set(asModule, text);
  }
  return [...staged];
}

/** The host's first argument: to run the entry once, or to serve a fork for each case. */
export function hostOptions(
  entry: string,
  sources: ReadonlyMap<string, string>,
): { once: string; serve: string } {
  const depth = entry.split('/').length - 1;
  const early = loadedEarly(sources.get(entry) ?? '');
  return { once: `once,${depth}`, serve: ['serve', depth, ...early].join() };
}

/**
 * Only the imports at the very top. Code that uses `collections.abc` above its `import typing` crashes
 * at home, and would pass if `typing` had loaded that module early.
 */
export function loadedEarly(text: string): string[] {
  const opening = OPENING_IMPORTS.exec(codeOf(text, SYNTAX))?.[0] ?? '';
  const modules = wordsOf(opening.replace(/(\bfrom \S+) import .*| as \w+/g, '$1'));
  return [...modules].filter((name) => LOADED_EARLY.test(name));
}
