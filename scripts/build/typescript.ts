// What runs TypeScript is large, so it is built apart and loaded only when it is needed.
import { readFileSync } from 'node:fs';
import { brotliCompressSync, constants } from 'node:zlib';
import type { Plugin } from 'esbuild';

/** Each module, and the file in dist/ that it becomes. */
export const APART = { 'remove-types': 'typescript.cjs', 'lower-namespaces': 'namespaces.cjs' };

const filter = /^\.\/(remove-types|lower-namespaces)$/;
const fileOf = (path: string): string => APART[path.slice(2) as keyof typeof APART];

/** The bundle loads them from its own folder. */
export const typeScriptBeside: Plugin = {
  name: 'typescript-beside',
  setup(bundler) {
    bundler.onResolve({ filter }, ({ path, kind }) =>
      kind === 'require-call' ? { path: `./${fileOf(path)}`, external: true } : undefined,
    );
  },
};

/** The bundle holds them, compressed, for where it must be one file. They must be built first. */
export const typeScriptWithin: Plugin = {
  name: 'typescript-within',
  setup(bundler) {
    bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: 'within' }));
    bundler.onLoad({ filter: /./, namespace: 'within' }, ({ path }) => {
      const packed = brotliCompressSync(readFileSync(`dist/${fileOf(path)}`), {
        params: { [constants.BROTLI_PARAM_QUALITY]: 4 },
      });
      const inner =
        path === './remove-types'
          ? `name === './${APART['lower-namespaces']}' ? require('./lower-namespaces') : `
          : '';
      const contents = `const code = require('node:zlib').brotliDecompressSync(Buffer.from('${packed.toString('base64')}', 'base64'));
        new Function('module', 'exports', 'require', code)(module, exports, (name) => ${inner}require(name));`;
      return { contents };
    });
  },
};
