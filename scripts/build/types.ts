// Writes the published types, each entry as one file that needs no other package's types.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { generateDtsBundle } from 'dts-bundle-generator';

const ENTRIES = { library: 'scripts/library/index.ts', runtime: 'core/runtime/node/index.ts' };

const bundles = generateDtsBundle(
  Object.values(ENTRIES).map((path) => ({
    filePath: resolve(path),
    output: { noBanner: true, exportReferencedTypes: false },
  })),
  { preferredConfigPath: resolve('tsconfig.json') },
);
Object.keys(ENTRIES).forEach((name, index) =>
  writeFileSync(`dist/${name}.d.ts`, bundles[index] ?? ''),
);
