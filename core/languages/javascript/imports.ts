import { posix } from 'node:path';
import { codeOf } from '../../judge/source-text';
import { SYNTAX } from './traits';

const SPECIFIER = /(\b(?:from|import|(?:import|require)\s*\()\s*)(['"`])([^'"`\n$]+)\2/g;

/** Code in which each path or package that it imports is replaced by what `change` gives. */
export function replaceImports(
  text: string,
  change: (specifier: string) => string | undefined,
): string {
  const code = codeOf(text, SYNTAX);
  return text.replace(SPECIFIER, (found, lead: string, _, specifier: string, at: number) => {
    const changed = code[at] === ' ' ? undefined : change(specifier);
    return changed === undefined ? found : lead + JSON.stringify(changed);
  });
}

export function importsOf(text: string): string[] {
  const specifiers = new Set<string>();
  replaceImports(text, (specifier) => void specifiers.add(specifier));
  return [...specifiers];
}

export function isRelative(specifier: string): boolean {
  return /^\.\.?(\/|$)/.test(specifier);
}

export function isTypeScript(name: string): boolean {
  return /\.[cm]?ts$/.test(name);
}

/** The files that an import of `path` may mean. TypeScript's `./ask.js` means `ask.ts`, and not an old build of it. */
export function filesMeantBy(path: string, importer: string): string[] {
  const stem = path.replace(/\/$/, '');
  const typed = [
    stem.replace(/js$/, 'ts'),
    `${stem}.ts`,
    `${stem}.mts`,
    `${stem}.cts`,
    `${stem}/index.ts`,
  ].filter(isTypeScript);
  const plain = [stem, `${stem}.js`, `${stem}.json`, `${stem}/index.js`];
  return isTypeScript(importer) ? [...typed, ...plain] : [...plain, ...typed];
}

/** Those of the `sources` that one of them imports by a relative path. */
export function ownImportsOf(name: string, sources: ReadonlyMap<string, string>): string[] {
  return importsOf(sources.get(name) ?? '')
    .filter(isRelative)
    .flatMap((specifier) => {
      const path = posix.join(posix.dirname(name), specifier);
      return filesMeantBy(path, name).find((each) => sources.has(each)) ?? [];
    });
}
