// What a project's package.json and tsconfig.json say of how its code runs.
import { posix } from 'node:path';
import { withoutComments } from '../../judge/source-text';
import { attempt } from '../../support/attempt';
import { SYNTAX } from './traits';

/** A file may extend itself by mistake. */
const MOST_EXTENDED = 4;

/** Gives a file's text, if it is there. */
export type ReadFile = (path: string) => string | undefined;

interface CompilerOptions {
  target?: string;
  useDefineForClassFields?: boolean;
  baseUrl?: string;
  paths?: Record<string, string[]>;
  /** The folder of the file that has `paths`. */
  pathsFrom?: string;
}

export interface ProjectSettings {
  isModule: boolean;
  definesFields: boolean;
  /** Where an import such as `@/menu` may lead. */
  pathsFor(specifier: string): string[];
}

/** The settings nearest above a file. Those that cannot be read are left at their defaults. */
export function settingsFor(file: string, read: ReadFile): ProjectSettings {
  const manifest = readJson<{ type?: string }>(nearest('package.json', file, read), read);
  const options = compilerOptionsIn(nearest('tsconfig.json', file, read), read);
  const isNewTarget = /^es(next|202[2-9]|20[3-9])/i.test(String(options.target));
  return {
    isModule: manifest?.type === 'module',
    definesFields: options.useDefineForClassFields ?? isNewTarget,
    pathsFor: (specifier) => attempt(() => mappedPaths(specifier, options)) ?? [],
  };
}

function nearest(name: string, below: string, read: ReadFile): string | undefined {
  const folder = posix.dirname(below);
  const path = posix.join(folder, name);
  if (read(path) !== undefined) return path;
  return folder === below ? undefined : nearest(name, folder, read);
}

/** With comments and last commas, as TypeScript allows. */
function readJson<T>(file: string | undefined, read: ReadFile): T | undefined {
  const text = withoutComments((file && read(file)) ?? '', SYNTAX);
  return attempt(() => JSON.parse(text.replace(/,(?=\s*[}\]])/g, '')) as T);
}

/** Over those of the files that it extends, and with `baseUrl` and `pathsFrom` starting where the file does. */
function compilerOptionsIn(file: string | undefined, read: ReadFile, depth = 0): CompilerOptions {
  const config = readJson<{ extends?: unknown; compilerOptions?: CompilerOptions }>(file, read);
  if (!file || !config || depth > MOST_EXTENDED) return {};
  const folder = posix.dirname(file);
  const options: CompilerOptions = {};
  for (const base of [config.extends ?? []].flat()) {
    const path = posix.join(folder, String(base).replace(/(\.json)?$/, '.json'));
    Object.assign(options, compilerOptionsIn(path, read, depth + 1));
  }
  const own = config.compilerOptions ?? {};
  Object.assign(options, own);
  if (own.paths) options.pathsFrom = folder;
  if (typeof own.baseUrl === 'string') options.baseUrl = posix.join(folder, own.baseUrl);
  return options;
}

/** With `"@/*": ["src/*"]`, the specifier `@/menu` leads to `src/menu`. */
function mappedPaths(
  specifier: string,
  { baseUrl, pathsFrom = '.', paths = {} }: CompilerOptions,
): string[] {
  const mapped = Object.entries(paths).flatMap(([pattern, targets]) => {
    const [start = '', end] = pattern.split('*');
    if (end === undefined) return pattern === specifier ? targets : [];
    if (!specifier.startsWith(start) || !specifier.endsWith(end)) return [];
    const starred = specifier.slice(start.length, specifier.length - end.length);
    return targets.map((target) => target.replace('*', () => starred));
  });
  const fromBase = baseUrl === undefined ? mapped : [...mapped, specifier];
  return fromBase.map((path) => posix.join(baseUrl ?? pathsFrom, path));
}
