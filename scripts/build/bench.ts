// Builds the benchmark. Run from the project's root, by `npm run bench`.
import { build } from 'esbuild';
import { rawText } from './plugins';
import { typeScriptBeside } from './typescript';

void build({
  entryPoints: ['scripts/bench/bench.ts'],
  outfile: 'node_modules/.cache/bench.js',
  bundle: true,
  platform: 'node',
  logLevel: 'warning',
  external: ['playwright-core'],
  plugins: [rawText, typeScriptBeside],
});
