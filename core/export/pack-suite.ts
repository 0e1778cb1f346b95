import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, posix, relative } from 'node:path';
import type { Case } from '../judge/case';
import { looksLikeProgram } from '../languages/solution';
import type { Attachments } from '../judge/expected';
import { settingsIn, type Settings } from '../judge/transcript/settings';
import { SETTINGS_FILE } from '../suite/settings-file';
import { leadsOutside } from '../support/files';
import { UsageError } from '../support/usage-error';
import { formatTranscript } from '../judge/transcript/format';
import { CASE_KEYS } from '../judge/transcript/keys';

const IMPORT = /\b(?:from|import|require\s*\()\s*['"]([^'"\n]+)['"]/g;

/**
 * These cases as files under `suite/`, with all that they need beside it, and nothing of any other.
 * `flags` are written into their settings. `runtime` is the built goldenrun/runtime. The `models` stay behind.
 */
export function packSuite(
  cases: readonly Case[],
  { flags, runtime, models }: { flags: Settings; runtime: string; models: readonly string[] },
): Map<string, string | Uint8Array> {
  const packed = new Map<string, string | Uint8Array>();
  const places = new Map<string, string>();
  /** Adds a file once, and gives its path from `folder`. */
  const carry = (folder: string, file: string, content: () => string | Uint8Array): string => {
    if (isOfModel(file, models))
      throw new UsageError(
        `The export would hold ${relative('.', file)}, which is of the model answer. If students need it, keep it apart from the model.`,
      );
    if (!places.has(file)) {
      places.set(file, `attached/${places.size}/${basename(file)}`);
      packed.set(places.get(file) as string, content());
    }
    return posix.relative(folder, places.get(file) as string);
  };

  // Pairs come last, so that their settings win in goldenrun.json: they have no front matter.
  for (const { golden, reference } of cases.toSorted(
    (a, b) => Number(!!a.golden.inputFile) - Number(!!b.golden.inputFile),
  )) {
    const stem = `suite/${golden.name}`;
    const folder = posix.dirname(stem);
    const listOf = (key: keyof Attachments): Record<string, string> | undefined => {
      const named = Object.values(golden.settings[key] ?? []).map((path) => basename(path));
      // With "files": ["."] the model comes along unasked, and is simply left out.
      const files = golden.attached[key].filter(
        ({ path }) => named.includes(basename(path)) || !isOfModel(path, models),
      );
      const carried = files.map(({ name, path, bytes }) => [
        name,
        carry(folder, path, () => bytes),
      ]);
      return golden.settings[key] && Object.fromEntries(carried);
    };
    const all = Object.entries({
      visibility: 'visible',
      ...{ ...golden.settings, ...settingsIn(flags), model: undefined, inherit: false },
      ...{ files: listOf('files'), writes: listOf('writes'), provide: listOf('provide') },
    });
    // A folder's transcripts may differ in any key of a case, so each states its own.
    const own = Object.fromEntries(all.filter(([key]) => key in CASE_KEYS));
    const shared = all.filter(([key]) => golden.inputFile || !(key in CASE_KEYS));

    packed.set(`${folder}/${SETTINGS_FILE}`, JSON.stringify(Object.fromEntries(shared)));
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

/** The model's file, or a program in the model's folder. Its data files may be the cases' too. */
function isOfModel(file: string, models: readonly string[]): boolean {
  return models.filter(existsSync).some((model) => {
    const path = relative(realpathSync(model), realpathSync(file));
    return path === '' || (!leadsOutside(path) && looksLikeProgram(path));
  });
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
