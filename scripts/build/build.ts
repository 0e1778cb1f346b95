// Builds dist/. Run from the project's root, by `npm run build`.
import { buildSync, type BuildOptions } from 'esbuild';
import { programs } from '../../programs';

const common: BuildOptions = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  logLevel: 'warning',
};

for (const { name } of programs) {
  buildSync({
    ...common,
    stdin: {
      contents: `import { play } from './core/runtime';
        import { program } from './programs/${name}/program';
        play(program);`,
      resolveDir: '.',
    },
    banner: { js: '#!/usr/bin/env node' },
    outfile: `dist/${name}.js`,
  });
}
