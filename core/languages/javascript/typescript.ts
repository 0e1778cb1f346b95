// A TypeScript program becomes files such as add.ts.cjs beside its sources, whose maps lead back to them.
import { posix } from 'node:path';
import type { Files } from '../../support/files';
import { decodeText } from '../../support/text';
import type { Project } from '../language';
import { replaceImports } from './imports';
import { collectModules, type Module } from './modules';
import { translate } from './translate';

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
    files: modules.map((each) => [each.name + endings.get(each.name), linkedCode(each, endings)]),
    ending: endings.get(entry) as string,
    used: [...endings.keys()],
  };
}

function mustBeModule(module: Module): boolean {
  return (
    module.needsModule ||
    /\.m[jt]s$/.test(module.name) ||
    (module.settings.isModule && mayBeModule(module))
  );
}

function mayBeModule({ name, text, needsModule }: Module): boolean {
  if (needsModule || /\.m[jt]s$/.test(name)) return true;
  return /\.[jt]s$/.test(name) && /^\s*(import\b(?!\s*\(|\s+\w+\s*=)|export\b(?!\s*=))/m.test(text);
}

/** The code of a file, with each import leading to the translation of what it names. */
function linkedCode(module: Module, endings: ReadonlyMap<string, string>): string {
  const { name, text, imports, settings } = module;
  const isModule = endings.get(name) === '.mjs';
  const { code, sourceMap } = isModule
    ? translate(name, text, { format: 'module', definesFields: settings.definesFields })
    : module;
  const linked = replaceImports(code, (specifier) => {
    const file = imports.get(specifier);
    if (file === undefined) return undefined;
    // An ES module that asks for JSON by the rules gets the file itself.
    const ending =
      isModule && file.endsWith('.json') && /type:\s*['"]json/.test(text) ? '' : endings.get(file);
    const path = `./${posix.relative(`/${posix.dirname(name)}`, `/${file}`)}${ending}`;
    return isModule ? path.replace(/[%#?]/g, encodeURIComponent) : path;
  });
  const map = `sourceMappingURL=data:application/json;base64,${Buffer.from(sourceMap).toString('base64')}`;
  // As one template, it would start a line of our own bundle, and jest would take it for that file's map.
  return [linked, `//# ${map}`, ''].join('\n');
}
