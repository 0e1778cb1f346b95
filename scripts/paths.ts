import { join } from 'node:path';

/** This file is one folder below the package's root, as source and when bundled into dist/. */
const ROOT = join(__dirname, '..');

export const BUNDLED_SUITES = join(ROOT, 'transcripts');

export function builtFile(name: string): string {
  return join(ROOT, 'dist', `${name}.js`);
}

/** What a bundle loads from its own folder to run TypeScript. */
export const TYPESCRIPT_FILES = ['typescript.cjs', 'namespaces.cjs'].map((name) =>
  join(ROOT, 'dist', name),
);
