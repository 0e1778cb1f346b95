// An instructor's reference, which may be TypeScript and several files.
import { statSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { basename, resolve, sep } from 'node:path';
import { runInThisContext } from 'node:vm';
import * as runtime from '../../runtime/node';
import { attempt } from '../../support/attempt';
import { readText } from '../../support/text-file';
import { UsageError } from '../../support/usage-error';
import { BuildError } from '../language';
import LINK from './link.cjs?raw';
import { collectModules, type Module } from './modules';
import { withImportMeta } from './translate';

const RUNTIME = 'goldenrun/runtime';
const LINKER = `(() => { const module = {};\n${LINK}\nreturn module.exports; })()`;

/** Runs a reference that Node cannot run by itself, and gives its exports. */
export function loadTranslated(file: string): Promise<object> {
  const modules = modulesOf(file, false);
  // Each is compiled under its own name, for the sake of stack traces.
  const linked = modules.map((module, index) => ({
    file: module.name,
    imports: numberedImports(module, modules),
    run: runInThisContext(`(${functionOf(module, index)})`, module.name) as unknown,
  }));
  const outside = (specifier: string, importer: string): unknown =>
    specifier === RUNTIME ? runtime : createRequire(importer)(specifier);
  const link = runInThisContext(LINKER) as (modules: unknown, outside: unknown) => Promise<object>;
  return link(linked, outside);
}

/**
 * A reference with all its files and packages, as one expression: `async (require) => exports`.
 * That `require` must serve goldenrun/runtime and the `builtins` of Node.
 */
export function bundleReference(file: string): { script: string; builtins: string[] } {
  const modules = modulesOf(file, true);
  const builtins = new Set<string>();
  for (const { name, imports } of modules.filter((each) => !each.name.includes('/node_modules/'))) {
    for (const [specifier, found] of imports) {
      if (found || specifier === RUNTIME) continue;
      if (!isBuiltin(specifier))
        throw new UsageError(
          `${name} imports "${specifier}", which was not found, so the export would lack it. Install it, or mend the name.`,
        );
      builtins.add(specifier);
    }
  }
  const entries = modules.map((module, index) => {
    const facts = { file: `/${basename(module.name)}`, imports: numberedImports(module, modules) };
    return `{ ...${JSON.stringify(facts)}, run: ${functionOf(module, index)} }`;
  });
  return {
    script: `((outside) => ${LINKER}([${entries.join(',\n')}], outside))`,
    builtins: [...builtins],
  };
}

/** The same as the text of an .mjs file. */
export function packReference(file: string): string {
  return `import { createRequire } from 'node:module';
const found = await ${bundleReference(file).script}(createRequire(import.meta.url));
export default found.program ?? found.default ?? found;\n`;
}

/** The reference's file, and those that it imports, with its packages. */
export function filesOfReference(file: string): string[] {
  return modulesOf(file, true).map(({ name }) => resolve(name));
}

function modulesOf(file: string, takesPackages: boolean): Module[] {
  const read = (name: string): string | undefined =>
    attempt(() => statSync(name).isFile()) ? readText(name) : undefined;
  const findPackage = (specifier: string, importer: string): string | undefined =>
    !takesPackages || specifier === RUNTIME || isBuiltin(specifier)
      ? undefined
      : attempt(() => slashed(createRequire(importer).resolve(specifier)));
  try {
    return collectModules(slashed(resolve(file)), read, findPackage);
  } catch (error) {
    if (!(error instanceof BuildError)) throw error;
    throw new UsageError(`The reference has a syntax error, in ${error.detail}`);
  }
}

/** Only the first may `await` at its top. The inner function lets it declare a `require` of its own. */
function functionOf({ code }: Module, index: number): string {
  const parameters = 'exports, require, module, __filename, __dirname, import$meta';
  const inner = `${index === 0 ? 'async ' : ''}() => { ${withImportMeta(code)}\n}`;
  return `function (${parameters}) { return (${inner})(); }`;
}

function numberedImports({ imports }: Module, all: readonly Module[]): Record<string, number> {
  const own = [...imports].filter(([, file]) => file !== undefined);
  return Object.fromEntries(
    own.map(([specifier, file]) => [specifier, all.findIndex(({ name }) => name === file)]),
  );
}

function slashed(path: string): string {
  return path.replaceAll(sep, '/');
}
