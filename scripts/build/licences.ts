import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A comment with the licence of each package that has a file among `inputs`. */
export function licenceNotices(inputs: readonly string[]): string {
  const folders = new Set(
    inputs.map((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0]),
  );
  const notices = [...folders]
    .filter((folder) => folder !== undefined)
    .sort()
    .map((folder) => `${folder.replace(/^.*node_modules\//, '')}\n\n${licenceOf(folder).trim()}`);
  return notices.map((notice) => `/*! ${notice.replaceAll('*/', '* /')}\n*/\n`).join('');
}

function licenceOf(folder: string): string {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (file) return readFileSync(join(folder, file), 'utf8');
  // Some keep their licence at the end of their README.
  const inReadme = /^LICENSE[^]*/im.exec(readFileSync(join(folder, 'README.md'), 'utf8'))?.[0];
  if (inReadme) return inReadme;
  throw new Error(`Found no licence in ${folder}, so it cannot be bundled.`);
}
