import { readFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';

/** seedrandom's index adds six generators that we never use, and node:crypto for seeding itself. Both slow every start. */
export const leanSeedrandom: Plugin = {
  name: 'lean-seedrandom',
  setup(bundler) {
    bundler.onResolve({ filter: /^seedrandom$/ }, () => ({
      path: require.resolve('seedrandom/seedrandom.js'),
    }));
    bundler.onResolve({ filter: /^crypto$/ }, ({ importer, path }) =>
      importer.endsWith('seedrandom.js') ? { path, namespace: 'omitted' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'omitted' }, () => ({ contents: '' }));
  },
};

/** `import text from './file?raw'` gives a file's text. */
export const rawText: Plugin = {
  name: 'raw-text',
  setup(bundler) {
    bundler.onLoad({ filter: /./ }, ({ path, suffix }) =>
      suffix === '?raw' ? { contents: readFileSync(path), loader: 'text' } : undefined,
    );
  },
};

/** The runtime must be built first. */
export const runtimeWithin: Plugin = {
  name: 'runtime-within',
  setup(bundler) {
    bundler.onLoad({ filter: /[/\\]runtime-text\.ts$/ }, () => ({
      contents: `export const runtimeText = () => ${JSON.stringify(readFileSync('dist/runtime.js', 'utf8'))};`,
    }));
  },
};
