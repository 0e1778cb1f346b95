// The packages that a program may use without handing them in.
import READLINE_SYNC from 'readline-sync/lib/readline-sync.js?raw';
import ALEA from 'seedrandom/lib/alea.min.js?raw';
import TYCHEI from 'seedrandom/lib/tychei.min.js?raw';
import XOR128 from 'seedrandom/lib/xor128.min.js?raw';
import XOR4096 from 'seedrandom/lib/xor4096.min.js?raw';
import XORSHIFT7 from 'seedrandom/lib/xorshift7.min.js?raw';
import XORWOW from 'seedrandom/lib/xorwow.min.js?raw';
import ARC4 from 'seedrandom/seedrandom.min.js?raw';
import type { Files } from '../../support/files';
import { importsOf } from './imports';
import PROMPT_SYNC from './prompt-sync.cjs?raw';
import READ_LINE from './readline-sync.cjs?raw';
import SEEDRANDOM from './seedrandom.cjs?raw';
import { runtimeText } from './runtime-text';

const MANIFEST = { 'package.json': '{ "main": "index.js" }' };

/** The first two would drive a real terminal, and the third would seed itself. */
const SUPPLIED: Record<string, () => Record<string, string>> = {
  'prompt-sync': () => ({ ...MANIFEST, 'index.js': PROMPT_SYNC }),
  'readline-sync': () => ({ ...MANIFEST, 'index.js': `${READLINE_SYNC}\n${READ_LINE}` }),
  seedrandom: () => ({
    ...MANIFEST,
    'index.js': SEEDRANDOM,
    'seedrandom.js': ARC4,
    'lib/alea.js': ALEA,
    'lib/tychei.js': TYCHEI,
    'lib/xor128.js': XOR128,
    'lib/xor4096.js': XOR4096,
    'lib/xorshift7.js': XORSHIFT7,
    'lib/xorwow.js': XORWOW,
  }),
  goldenrun: () => ({
    'package.json': '{ "exports": { "./runtime": "./runtime.js" } }',
    'runtime.js': runtimeText(),
  }),
};

/** Ours stand in for the student's copies among `names`, and for those that were not handed in. */
export function suppliedPackages(texts: readonly string[], names: readonly string[]): Files {
  const imported = new Set(texts.flatMap(importsOf).map((specifier) => specifier.split('/')[0]));
  return Object.entries(SUPPLIED)
    .filter(([name]) => imported.has(name))
    .flatMap(([name, makeFiles]) => {
      const manifest = `node_modules/${name}/package.json`;
      const manifests = [manifest, ...names.filter((path) => path.endsWith(manifest))];
      const all = Object.entries(makeFiles());
      return manifests.flatMap((path): Files =>
        all.map(([file, text]) => [path.replace(/package\.json$/, file), text]),
      );
    });
}

export function isSupplied(specifier: string): boolean {
  return Object.hasOwn(SUPPLIED, specifier.replace(/\/.*/, ''));
}
