import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, posix } from 'node:path';
import type { Case } from '../check/cases';
import type { Attachment } from '../suite/attachments';
import { settingsIn, type Settings, type SuiteSettings } from '../suite/settings';
import { SETTINGS_FILE } from '../suite/settings-file';
import { UsageError } from '../support/usage-error';
import { formatTranscript } from '../transcript/format';

const IMPORT = /\b(?:from|import|require\s*\()\s*['"]([^'"\n]+)['"]/g;
/** These go in each golden's front matter, since a folder's cases may differ in them. */
const PER_CASE = [
  'file',
  'stderr',
  'exit',
  'end',
  'points',
  'presentationCredit',
  'visibility',
  'hint',
] as const;

/**
 * These cases as files under `suite/`, with all that they need beside it, and nothing of any other.
 * `flags` are written into their settings. `runtime` is the built goldenrun/runtime.
 */
export function packSuite(
  cases: readonly Case[],
  flags: Settings,
  runtime: string,
): Map<string, string | Buffer> {
  const packed = new Map<string, string | Buffer>();
  const places = new Map<string, string>();
  /** Adds a file once, and gives its path from `folder`. */
  const carry = (folder: string, file: string, content: () => string | Buffer): string => {
    if (!places.has(file)) {
      places.set(file, `attached/${places.size}/${basename(file)}`);
      packed.set(places.get(file) as string, content());
    }
    return posix.relative(folder, places.get(file) as string);
  };

  // A pair has no front matter, so the settings of its folder must be its own.
  for (const { golden, reference } of cases.toSorted(
    (a, b) => Number(!!a.golden.inputFile) - Number(!!b.golden.inputFile),
  )) {
    const stem = `suite/${golden.name}`;
    const folder = posix.dirname(stem);
    const listOf = (files: readonly Attachment[]): Record<string, string> | undefined =>
      files.length > 0
        ? Object.fromEntries(
            files.map(({ name, path, bytes }) => [name, carry(folder, path, () => bytes)]),
          )
        : undefined;
    const shared = { visibility: 'visible' as const, ...golden.settings, ...settingsIn(flags) };
    const own = {
      ...Object.fromEntries(PER_CASE.map((key) => [key, shared[key]])),
      files: listOf(golden.attached.files),
      writes: listOf(golden.attached.writes),
    };
    const settings: SuiteSettings = {
      ...shared,
      ...Object.fromEntries(Object.keys(own).map((key) => [key, undefined])),
      provide: listOf(golden.attached.provide),
      inherit: false,
    };

    packed.set(
      `${folder}/${SETTINGS_FILE}`,
      JSON.stringify(golden.inputFile ? { ...settings, ...own } : settings),
    );
    if (golden.inputFile) {
      packed
        .set(`${stem}.in`, readFileSync(golden.inputFile))
        .set(`${stem}.out`, readFileSync(golden.file));
    } else {
      const program =
        reference && !reference.isBundled
          ? carry(folder, reference.file, () => selfContained(reference.file))
          : golden.meta.program;
      packed.set(
        `${stem}.transcript`,
        formatTranscript({ ...golden.meta, ...own, program, scope: undefined }, golden),
      );
    }
  }
  if (cases.some(({ reference }) => reference && !reference.isBundled)) {
    packed.set('node_modules/goldenrun/runtime.js', readFileSync(runtime));
    packed.set(
      'node_modules/goldenrun/package.json',
      '{ "exports": { "./runtime": "./runtime.js" } }',
    );
  }
  return packed;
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
      `${file} imports "${missing}", which the export would lack. Make the reference one file.`,
    );
  return text;
}
