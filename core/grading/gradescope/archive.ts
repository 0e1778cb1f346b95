import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, posix } from 'node:path';
import { zipSync, type Zippable } from 'fflate';
import type { Case } from '../../check/cases';
import { UsageError } from '../../support/usage-error';
import { formatTranscript } from '../../transcript/format';
import { SETTINGS_FILE } from '../../suite/settings-file';
import RUN_AUTOGRADER from './run_autograder.sh?raw';
import SETUP from './setup.sh?raw';

const UNIX = 3;
const IMPORT = /\b(?:from|import|require\s*\()\s*['"]([^'"\n]+)['"]/g;

/** The built files that the autograder needs. */
interface Engine {
  command: string;
  runtime: string;
}

/** A complete Gradescope autograder for these cases, with their settings as they stand now. */
export function autograderZip(cases: readonly Case[], engine: Engine): Uint8Array {
  const files: Zippable = {};
  const add = (path: string, content: string | Buffer, mode = 0o644): void => {
    files[path] = [
      new Uint8Array(Buffer.from(content)),
      { os: UNIX, attrs: (0o100000 | mode) << 16 },
    ];
  };
  add('setup.sh', SETUP, 0o755);
  add('run_autograder', RUN_AUTOGRADER, 0o755);
  add('goldenrun.cjs', readFileSync(engine.command));

  const references = new Map<string, string>();
  for (const { golden, settings, reference } of cases) {
    const stem = `suite/${golden.name}`;
    add(`${posix.dirname(stem)}/${SETTINGS_FILE}`, JSON.stringify(settings));
    if (golden.inputFile) {
      add(`${stem}.in`, readFileSync(golden.inputFile));
      add(`${stem}.out`, readFileSync(golden.file));
      continue;
    }
    const meta = { ...golden.meta, scope: undefined };
    if (reference && !reference.isBundled) {
      const path =
        references.get(reference.file) ??
        `references/${references.size}/${basename(reference.file)}`;
      references.set(reference.file, path);
      meta.program = posix.relative(posix.dirname(stem), path);
    }
    add(`${stem}.transcript`, formatTranscript(meta, golden));
  }

  for (const [file, path] of references) add(path, selfContained(file));
  if (references.size > 0) add('node_modules/goldenrun/runtime.js', readFileSync(engine.runtime));
  if (references.size > 0)
    add('node_modules/goldenrun/package.json', '{ "exports": { "./runtime": "./runtime.js" } }');
  return zipSync(files);
}

function selfContained(file: string): string {
  const text = readFileSync(file, 'utf8');
  const imports = text
    .split('\n')
    .filter((line) => /^\s*(import\b|\}|export\b.*\bfrom\b)|\brequire\s*\(/.test(line));
  const missing = Array.from(imports.join('\n').matchAll(IMPORT), ([, name = '']) => name).find(
    (name) => !isBuiltin(name) && name !== 'goldenrun/runtime',
  );
  if (missing)
    throw new UsageError(
      `${file} imports "${missing}", which the autograder would lack. Make the reference one file.`,
    );
  return text;
}
