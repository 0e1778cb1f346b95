// A TypeScript program becomes files such as add.ts.cjs beside its sources, whose maps lead back to them.
import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import type { Files } from '../../support/files';
import { decodeText } from '../../support/text';
import type { Project } from '../language';
import { replaceImports } from './imports';
import { collectModules, type Module } from './modules';
import { translate } from './translate';
import { isSupplied } from './supplied';

export interface Translated {
  files: Files;
  /** What is added to the entry's name. */
  ending: string;
  used: string[];
}

export function translateProject({ files, entry }: Project): Translated {
  const modules = collectModules(entry, (name) => {
    const content = files.get(name);
    return typeof content === 'object' ? decodeText(content) : content;
  });
  // CommonJS forgives most, such as a type that is exported as if it were a value. So it is the default.
  const hasModules = modules.some(mustBeModule);
  const endings = new Map(
    modules.map((each) => [each.name, hasModules && mayBeModule(each) ? '.mjs' : '.cjs']),
  );
  return {
    files: modules.map((each) => [
      each.name + endings.get(each.name),
      linkedCode(each, modules, endings),
    ]),
    ending: endings.get(entry) as string,
    used: [...endings.keys()],
  };
}

/** Under `"type": "module"`, a package may be one that only an ES module can import. */
function mustBeModule(module: Module): boolean {
  const usesPackage = [...module.imports].some(
    ([specifier, file]) => !file && !isBuiltin(specifier) && !isSupplied(specifier),
  );
  const isDeclared = module.settings.isModule || /\.m[jt]s$/.test(module.name);
  return module.needsModule || (isDeclared && usesPackage && mayBeModule(module));
}

function mayBeModule({ name, text, needsModule }: Module): boolean {
  if (needsModule || /\.m[jt]s$/.test(name)) return true;
  return /\.[jt]s$/.test(name) && /^\s*(import\b(?!\s*\(|\s+\w+\s*=)|export\b(?!\s*=))/m.test(text);
}

/** The code of a file, with each import leading to the translation of what it names. */
function linkedCode(
  module: Module,
  all: readonly Module[],
  endings: ReadonlyMap<string, string>,
): string {
  const { name, text, imports, settings } = module;
  const isModule = endings.get(name) === '.mjs';
  const { code, sourceMap } = isModule
    ? translate(name, text, { format: 'module', definesFields: settings.definesFields })
    : module;
  const linked = replaceImports(
    isModule ? dropTypeExports(code, module, all) : code,
    (specifier) => {
      const file = imports.get(specifier);
      if (file === undefined) return undefined;
      // An ES module that asks for JSON by the rules gets the file itself.
      const ending =
        isModule && file.endsWith('.json') && /type:\s*['"]json/.test(text)
          ? ''
          : endings.get(file);
      const path = `./${posix.relative(`/${posix.dirname(name)}`, `/${file}`)}${ending}`;
      return isModule ? path.replace(/[%#?]/g, encodeURIComponent) : path;
    },
  );
  const map = `sourceMappingURL=data:application/json;base64,${Buffer.from(sourceMap).toString('base64')}`;
  // As one template, it would start a line of our own bundle, and jest would take it for that file's map.
  return [linked, `//# ${map}`, ''].join('\n');
}

/** `export { Pair, add } from './pair'` may name a type, which an ES module then lacks. */
function dropTypeExports(code: string, { imports }: Module, all: readonly Module[]): string {
  return code.replace(
    /(?<=\bexport\s*\{)[^{}]*(?=\}\s*from\s*['"]([^'"]+))/g,
    (names, specifier: string) => {
      if (!imports.get(specifier)) return names;
      const isValue = (name: string): boolean =>
        all.some((each) => each.code.includes(`exports.${name} =`));
      return names.replace(/([\w$]+)(\s+as\s+[\w$]+)?\s*,?/g, (found, name: string) => {
        const isType = all.some(({ text }) =>
          new RegExp(String.raw`\b(interface|type)\s+${name}\b`).test(text),
        );
        return isType && !isValue(name) ? found.replace(/\S/g, ' ') : found;
      });
    },
  );
}
