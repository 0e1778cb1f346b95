import { posix } from 'node:path';
import { filesMeantBy, importsOf, isRelative } from './imports';
import { settingsFor, type ProjectSettings, type ReadFile } from './project-settings';
import type { Translation } from './remove-types';
import { needsModule, translate } from './translate';

/** One file of a program, translated to CommonJS. */
export interface Module extends Translation {
  name: string;
  text: string;
  settings: ProjectSettings;
  /** Whether it has a top-level `await`, or `import.meta`. */
  needsModule: boolean;
  /** The file that each import leads to, if it is one of the program's. */
  imports: Map<string, string | undefined>;
}

/** Finds the file of a package that `importer` asks for. */
type FindPackage = (specifier: string, importer: string) => string | undefined;

/** The entry, and then every file that it needs at run time. It throws a BuildError for a syntax error. */
export function collectModules(entry: string, read: ReadFile, findPackage?: FindPackage): Module[] {
  const names = new Set([entry]);
  const modules: Module[] = [];
  // A Set's iterator also visits the names that are added on the way.
  for (const name of names) {
    const text = read(name) ?? '';
    const settings = settingsFor(name, read);
    const source = name.endsWith('.json') ? `module.exports = ${text}` : text;
    const { code, sourceMap } = translate(name, source, {
      format: 'commonjs',
      definesFields: settings.definesFields,
    });
    const imports = new Map<string, string | undefined>();
    for (const specifier of importsOf(code)) {
      const file = findImport(specifier, name, settings, read) ?? findPackage?.(specifier, name);
      imports.set(specifier, file);
      if (file) names.add(file);
    }
    modules.push({
      name,
      text,
      settings,
      code,
      sourceMap,
      imports,
      needsModule: needsModule(name, text, code),
    });
  }
  return modules;
}

function findImport(
  specifier: string,
  importer: string,
  settings: ProjectSettings,
  read: ReadFile,
): string | undefined {
  const paths = isRelative(specifier)
    ? [posix.join(posix.dirname(importer), specifier)]
    : settings.pathsFor(specifier);
  return paths
    .flatMap((path) => filesMeantBy(path, importer))
    .find((file) => /\.([cm]?[jt]s|json)$/.test(file) && read(file) !== undefined);
}
