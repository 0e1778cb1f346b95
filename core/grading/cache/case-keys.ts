import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Case } from '../../judge/case';
import { filesOfReference } from '../../languages/javascript/reference';
import { attempt } from '../../support/attempt';
import { digest } from './digest';

/** The settings that change a score or a report, and never what a program does. */
const SCORING = ['points', 'presentationCredit', 'visibility', 'hint', 'answers', 'forbid'];

export interface CaseDigests {
  /** Of all that can change what a program does in this case. */
  of(testCase: Case): string;
  /** Of all that the instructor can change in a result. It is the same wherever the suite lies. */
  suite: string;
}

export function caseKeys(cases: readonly Case[]): CaseDigests {
  const references = new Map<string, string>();
  function referenceKey({ reference }: Case): string {
    if (!reference || reference.isBundled) return reference?.program.name ?? '';
    const { file } = reference;
    if (!references.has(file)) references.set(file, digest(withHelpers(file)));
    return references.get(file) as string;
  }

  const keys = new WeakMap<Case, string>();
  function of(testCase: Case): string {
    const { name, meta, output, inputs, asSaved, attached } = testCase.golden;
    const running = sortedSettings(testCase).filter(([key]) => !SCORING.includes(key));
    const key =
      keys.get(testCase) ??
      digest([
        JSON.stringify([name, meta.args, meta.seed, output, inputs, asSaved, running]),
        ...Object.values(attached).flatMap((files) => files.flatMap((f) => [f.name, f.bytes])),
        referenceKey(testCase),
      ]);
    keys.set(testCase, key);
    return key;
  }

  const suite = cases.map((each) =>
    JSON.stringify([of(each), each.golden.firstLine, sortedSettings(each)]),
  );
  return { of, suite: digest(suite) };
}

/** A case's name is in its digest already, and so is the `visibility` that the name gives it. */
function sortedSettings({ settings, golden }: Case): [string, unknown][] {
  return Object.entries(settings)
    .filter(([key]) => key !== 'model' && !(key === 'visibility' && golden.hiddenByName))
    .sort();
}

/** The contents of a reference, of each file or package that a string in it names, and so on from those. */
function withHelpers(reference: string): Uint8Array[] {
  // TypeScript leaves the ending out of an import, so Node cannot find those files.
  const files = new Set(/\.[cm]?ts$/.test(reference) ? filesOfReference(reference) : [reference]);
  for (const file of files) {
    if (!/\.[cm]?[jt]s$/.test(file)) continue;
    const { resolve } = createRequire(file);
    for (const [, name = ''] of readFileSync(file, 'utf8').matchAll(
      /['"`]([\w@./ -]+)(?=['"`])/g,
    )) {
      // Most strings name no file.
      for (const request of [name, `./${name}`]) attempt(() => files.add(resolve(request)));
    }
  }
  return [...files].filter((file) => existsSync(file)).map((file) => readFileSync(file));
}
