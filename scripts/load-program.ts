import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { LoadProgram } from '../core/check/cases';
import type { LoadedProgram } from '../core/judge/case';
import { pathFrom } from '../core/support/files';
import { suggest } from '../core/support/suggest';
import { errorCode, messageOf, UsageError } from '../core/support/usage-error';
import { programs } from '../programs';
import { builtFile } from './paths';
import { programIn } from '../core/languages/javascript/checked-reference';
import { isTypeScript } from '../core/languages/javascript/imports';
import { loadTranslated } from '../core/languages/javascript/reference';

/** Code that V8 has kept may not call `import()`, so cli/start.ts lends it one. */
declare const lentImport: ((url: string) => Promise<object>) | undefined;

const bundled = new Map(
  programs.map((program): [string, LoadedProgram] => {
    const file = builtFile(program.name);
    return [program.name, { program, file, command: [process.execPath, file], isBundled: true }];
  }),
);

export const loadProgram: LoadProgram = async (name, folder) => {
  const found = bundled.get(name);
  if (found) return found;
  if (!isReferenceFile(name)) {
    throw new UsageError(
      `There is no program "${name}". ${suggest(name, [...bundled.keys()])} A reference of your own is a .ts, .mjs or .js file.`,
    );
  }
  const file = resolve(folder, name);
  if (!existsSync(file)) throw new UsageError(`There is no reference at ${file}. Check the path.`);
  const program = programIn(await importReference(file), file);
  return {
    program,
    file,
    command: [process.execPath, builtFile('goldenrun'), 'play', file],
    isBundled: false,
  };
};

export function isReferenceFile(name: string): boolean {
  return /\.[cm]?[jt]s$/.test(name);
}

/** What `program:` must say in a transcript in `folder`. */
export function nameFrom(folder: string, { program, file, isBundled }: LoadedProgram): string {
  return isBundled ? program.name : pathFrom(folder, file);
}

async function importReference(file: string): Promise<object> {
  try {
    if (isTypeScript(file)) return await loadTranslated(file);
    const { href } = pathToFileURL(file);
    return await (typeof lentImport === 'function' ? lentImport(href) : import(href));
  } catch (error) {
    if (error instanceof UsageError) throw error;
    const isMissing = errorCode(error)?.endsWith('MODULE_NOT_FOUND');
    const fix = isMissing ? ' Install what it imports, in its folder or above.' : '';
    throw new UsageError(`Cannot load ${file}: ${messageOf(error)}.${fix}`);
  }
}
