import { existsSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { LoadProgram } from '../core/check/references';
import type { LoadedProgram } from '../core/judge/case';
import type { Program } from '../core/runtime';
import { pathFrom } from '../core/support/files';
import { suggest } from '../core/support/suggest';
import { errorCode, messageOf, UsageError } from '../core/support/usage-error';
import { programs } from '../programs';
import { checkedRun } from './checked-reference';
import { builtFile } from './paths';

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
      `There is no program "${name}". ${suggest(name, [...bundled.keys()])} A reference of your own is a .mjs or .js file.`,
    );
  }
  const file = resolve(folder, name);
  if (!existsSync(file)) throw new UsageError(`There is no reference at ${file}. Check the path.`);
  const program = await importReference(file);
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

async function importReference(file: string): Promise<Program> {
  let exported: { default?: Partial<Program>; program?: Partial<Program> };
  try {
    const { href } = pathToFileURL(file);
    exported = await (typeof lentImport === 'function' ? lentImport(href) : import(href));
  } catch (error) {
    const fixes: Record<string, string> = {
      ERR_UNKNOWN_FILE_EXTENSION:
        'This Node cannot run TypeScript. Compile the file, or write it as .mjs.',
      ERR_MODULE_NOT_FOUND: 'Install what it imports, in its folder or above.',
    };
    throw new UsageError(
      `Cannot load ${file}: ${messageOf(error)}. ${fixes[errorCode(error) ?? ''] ?? ''}`,
    );
  }
  const program = exported.program ?? exported.default;
  if (program?.run?.constructor.name !== 'GeneratorFunction') {
    throw new UsageError(
      `${file} is not a reference. It must have: export default { *run(io) { ... } }`,
    );
  }
  return { name: parse(file).name, ...program, run: checkedRun(program.run.bind(program), file) };
}
