// Turns cases into the data and the scripts that the page carries.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { conversationOf } from '../../check/runner';
import type { Case, LoadedProgram } from '../../judge/case';
import { ATTACHMENT_KEYS } from '../../judge/expected';
import type { SuiteSettings } from '../../judge/transcript/settings';
import { streamOf } from '../../languages/environment';
import { bundleReference } from '../../languages/javascript/reference';
import { exactText } from '../../support/exact-bytes';
import { obstacleTo } from './obstacles';
import type { Python } from './pack-python';
import type { PageCase, PageSuite } from './suite';

export interface PackedPage {
  suite: PageSuite;
  /** A script that sets what browser/references.ts reads. */
  references: string;
  /** The references that were left out, with the modules of Node that they need. */
  needingNode: { file: string; builtins: string[] }[];
}

/** `parts` is the folder that scripts/build/page.ts fills. */
export function packPage(
  cases: readonly Case[],
  { title, parts, python }: { title: string; parts: string; python: Python | undefined },
): PackedPage {
  const programs = new Map(
    cases.flatMap(({ reference: each }) => (each ? [[each.file, each]] : [])),
  );
  const bundles = [...programs.values()].map((each) => ({ ...each, ...bundleOf(each, parts) }));
  const carried = bundles.filter(({ builtins }) => builtins.length === 0);
  const contents = new Map<string, number>();
  function placeOf(bytes: Uint8Array): number {
    const text = exactText(bytes);
    if (!contents.has(text)) contents.set(text, contents.size);
    return contents.get(text) as number;
  }

  const packed = cases.map((testCase): PageCase => {
    const lists = ATTACHMENT_KEYS.map((key) => [
      key,
      testCase.golden.attached[key].map(({ name, bytes }) => ({ name, content: placeOf(bytes) })),
    ]);
    const reference = carried.findIndex(({ file }) => file === testCase.reference?.file);
    return {
      golden: withoutPaths(testCase),
      attached: Object.fromEntries(lists) as PageCase['attached'],
      settings: withoutFileLists(testCase.settings),
      reference: reference < 0 ? undefined : reference,
      obstacle: python && obstacleTo(testCase, reference >= 0, python.packages),
    };
  });
  const seeds = new Set(cases.flatMap((each) => conversationOf(each).seed ?? []));
  const loaders = carried.map(
    ({ file, script }) => `{ name: ${JSON.stringify(basename(file))}, load: ${script} }`,
  );
  return {
    suite: {
      title,
      cases: packed,
      contents: [...contents.keys()],
      streams: [...seeds].map((seed) => [seed, streamOf(seed)]),
      pythonVersion: packed.some(({ obstacle }) => !obstacle) ? python?.version : undefined,
    },
    references: `const GOLDENRUN_REFERENCES = [${loaders.join(',\n')}];`,
    needingNode: bundles.filter(({ builtins }) => builtins.length > 0),
  };
}

function bundleOf(reference: LoadedProgram, parts: string): ReturnType<typeof bundleReference> {
  if (!reference.isBundled) return bundleReference(reference.file);
  const built = readFileSync(join(parts, `${reference.program.name}.js`), 'utf8');
  return { script: `async () => {${built}\nreturn exported; }`, builtins: [] };
}

/** Each field is named, so that nothing comes along unasked: no path, and no rival answer from a hidden case. */
function withoutPaths({ golden }: Case): PageCase['golden'] {
  const { name, meta, output, inputs, firstLine, readsUnknown, anyExit, anyLastNewline } = golden;
  const file = `${name}.${golden.inputFile ? 'out' : 'transcript'}`;
  return {
    name,
    file,
    id: file,
    label: file,
    ...(golden.inputFile && { inputFile: `${name}.in` }),
    meta: { ...withoutFileLists(meta), program: meta.program && basename(meta.program) },
    settings: withoutFileLists(golden.settings),
    output,
    inputs,
    firstLine,
    readsUnknown,
    anyExit,
    anyLastNewline,
    asSaved: golden.asSaved,
    warnings: [],
  };
}

/** The lists say where the instructor keeps each file. The page has the files themselves. */
function withoutFileLists<Keys extends SuiteSettings>(settings: Keys): Keys {
  return { ...settings, files: undefined, writes: undefined, provide: undefined };
}
