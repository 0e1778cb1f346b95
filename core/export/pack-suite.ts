import { readFileSync } from 'node:fs';
import { basename, parse, posix } from 'node:path';
import type { Case } from '../judge/case';
import { ATTACHMENT_KEYS } from '../judge/expected';
import { formatTranscript } from '../judge/transcript/format';
import { CASE_KEYS } from '../judge/transcript/keys';
import { settingsIn, type SuiteSettings } from '../judge/transcript/settings';
import { packReference } from '../languages/javascript/reference';
import { SETTINGS_FILE } from '../suite/settings-file';

/** Files by their paths: the goldens under `suite/`, and what they need beside it. */
export type PackedSuite = Map<string, string | Uint8Array>;

/** Packs these cases, and nothing of any other, with the flags written into their settings. `runtime` is the built goldenrun/runtime. */
export function packSuite(cases: readonly Case[], runtime: string): PackedSuite {
  const packed: PackedSuite = new Map();
  const places = new Map<string, string>();

  /** Adds the file that `key` stands for once, and gives its path from `folder`. */
  function carry(
    folder: string,
    key: string,
    name: string,
    read: () => string | Uint8Array,
  ): string {
    const place = places.get(key) ?? `attached/${places.size}/${name}`;
    if (!places.has(key)) packed.set(place, read());
    places.set(key, place);
    return posix.relative(folder, place);
  }

  /** It becomes one module, and keeps its stem, which may be the name of its program. */
  function carryReference(folder: string, file: string): string {
    return carry(folder, `reference ${file}`, `${parse(file).name}.mjs`, () => packReference(file));
  }

  function settingsOf({ golden, flags = {} }: Case, folder: string): SuiteSettings {
    const settings: SuiteSettings = { visibility: 'visible', ...golden.settings, inherit: false };
    for (const key of ATTACHMENT_KEYS.filter((each) => golden.settings[each])) {
      settings[key] = Object.fromEntries(
        golden.attached[key].map(({ name, path, bytes }) => [
          name,
          carry(folder, path, basename(path), () => bytes),
        ]),
      );
    }
    return { ...settings, ...settingsIn(flags) };
  }

  // Pairs come last, so that their settings win in goldenrun.json: they have no front matter.
  const pairs = cases.filter(({ golden }) => golden.inputFile);
  const transcripts = cases.filter(({ golden }) => !golden.inputFile);
  for (const testCase of [...transcripts, ...pairs]) {
    const { golden, reference } = testCase;
    const stem = `suite/${golden.name}`;
    const folder = posix.dirname(stem);
    const all = Object.entries(settingsOf(testCase, folder));
    // A folder's transcripts may differ in any key of a case, so each states its own.
    const own = Object.fromEntries(all.filter(([key]) => key in CASE_KEYS));
    const shared = all.filter(([key]) => golden.inputFile || !(key in CASE_KEYS));

    packed.set(`${folder}/${SETTINGS_FILE}`, JSON.stringify(Object.fromEntries(shared)));
    if (golden.inputFile) {
      packed.set(`${stem}.in`, readFileSync(golden.inputFile));
      packed.set(`${stem}.out`, readFileSync(golden.file));
    } else {
      const program =
        reference && !reference.isBundled
          ? carryReference(folder, reference.file)
          : golden.meta.program;
      const meta = { ...golden.meta, ...own, program, scope: undefined };
      packed.set(`${stem}.transcript`, formatTranscript(meta, golden));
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
