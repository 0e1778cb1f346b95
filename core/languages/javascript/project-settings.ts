// What a project's package.json and tsconfig.json say of how its code runs.
import { posix } from 'node:path';
import { withoutComments } from '../../judge/source-text';
import { attempt } from '../../support/attempt';
import { SYNTAX } from './traits';

/** Gives a file's text, if it is there. */
export type ReadFile = (path: string) => string | undefined;

interface CompilerOptions {
  target?: string;
  useDefineForClassFields?: boolean;
  baseUrl?: string;
  paths?: Record<string, string[]>;
}

export interface ProjectSettings {
  isModule: boolean;
  definesFields: boolean;
  /** Where an import such as `@/menu` may lead. */
  pathsFor(specifier: string): string[];
}

/** The settings nearest above a file. Those that cannot be read are left at their defaults. */
export function settingsFor(file: string, read: ReadFile): ProjectSettings {
  const manifest = nearest<{ type?: string }>('package.json', file, read);
  const config = nearest<{ compilerOptions?: CompilerOptions }>('tsconfig.json', file, read);
  const options = config?.value?.compilerOptions ?? {};
  const isNewTarget = /^es(next|202[2-9]|20[3-9])/i.test(String(options.target));
  return {
    isModule: manifest?.value?.type === 'module',
    definesFields: options.useDefineForClassFields ?? isNewTarget,
    pathsFor: (specifier) =>
      attempt(() => mappedPaths(specifier, config?.folder ?? '.', options)) ?? [],
  };
}

function nearest<T>(
  name: string,
  below: string,
  read: ReadFile,
): { folder: string; value: T | undefined } | undefined {
  const folder = posix.dirname(below);
  const text = read(posix.join(folder, name));
  if (text === undefined) return folder === below ? undefined : nearest(name, folder, read);
  const json = withoutComments(text, SYNTAX).replace(/,(?=\s*[}\]])/g, '');
  return { folder, value: attempt(() => JSON.parse(json) as T) };
}

/** With `"@/*": ["src/*"]`, the specifier `@/menu` leads to `src/menu`. */
function mappedPaths(
  specifier: string,
  folder: string,
  { baseUrl, paths = {} }: CompilerOptions,
): string[] {
  const mapped = Object.entries(paths).flatMap(([pattern, targets]) => {
    const [start = '', end] = pattern.split('*');
    if (end === undefined) return pattern === specifier ? targets : [];
    if (!specifier.startsWith(start) || !specifier.endsWith(end)) return [];
    const starred = specifier.slice(start.length, specifier.length - end.length);
    return targets.map((target) => target.replace('*', () => starred));
  });
  const fromBase = baseUrl === undefined ? mapped : [...mapped, specifier];
  return fromBase.map((path) => posix.join(folder, baseUrl ?? '.', path));
}
