import { join } from 'node:path';

/** This file is one folder below the package's root, as source and when bundled into dist/. */
const ROOT = join(__dirname, '..');

export const BUNDLED_SUITES = join(ROOT, 'transcripts');

export function builtFile(name: string): string {
  return join(ROOT, 'dist', `${name}.js`);
}
