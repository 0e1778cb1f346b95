// Builds dist/. Run from the project's root, by `npm run build`.
import { appendFileSync, chmodSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { build, type BuildOptions } from 'esbuild';
import { programs } from '../../programs';
import { licenceNotices } from './licences';
import { APART, typeScriptBeside, typeScriptWithin } from './typescript';
import { buildPage } from './page';
import { leanSeedrandom, rawText, runtimeWithin } from './plugins';

/** Lets a program run even in a folder whose package.json makes .js mean an ES module. */
const AS_EITHER_MODULE = `var require = typeof require === 'function' ? require : process.getBuiltinModule;
var __dirname = typeof __dirname === 'string' ? __dirname : '.';
var __filename = typeof __filename === 'string' ? __filename : '';`;
const SHEBANG = '#!/usr/bin/env node';

/** Makes one file that needs only Node, with the licences of the packages in it. */
async function bundle(name: string, options: BuildOptions): Promise<void> {
  const outfile = options.outfile ?? `dist/${name}.js`;
  const { metafile } = await build({
    bundle: true,
    platform: 'node',
    target: 'node20',
    logLevel: 'warning',
    outfile,
    ...options,
    plugins: [leanSeedrandom, rawText, runtimeWithin, ...(options.plugins ?? [typeScriptBeside])],
    metafile: true,
  });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
  appendFileSync(outfile, licenceNotices(inputs));
  if (options.banner?.js?.startsWith(SHEBANG)) chmodSync(outfile, 0o755);
}

function programEntry(name: string): BuildOptions {
  const contents = `import { play } from './core/runtime/node';
    import { program } from './programs/${name}/program';
    play(program);`;
  return {
    stdin: { contents, resolveDir: '.' },
    banner: { js: `${SHEBANG}\n${AS_EITHER_MODULE}` },
  };
}

async function bundleStudent(): Promise<void> {
  const apart = Object.entries(APART).map(([name, file]) =>
    bundle(name, {
      entryPoints: [`core/languages/javascript/${name}.ts`],
      outfile: `dist/${file}`,
      minify: true,
    }),
  );
  await Promise.all(apart);
  await bundle('student', {
    entryPoints: ['scripts/cli/student.ts'],
    // An export has its settings written out, so the students' file reads no problem.yaml.
    external: ['yaml'],
    plugins: [typeScriptWithin],
    banner: { js: AS_EITHER_MODULE },
  });
}

async function bundleAll(): Promise<void> {
  mkdirSync('dist', { recursive: true });
  for (const name of readdirSync('dist')) if (name.endsWith('.cache')) rmSync(`dist/${name}`);
  await bundle('runtime', { entryPoints: ['core/runtime/node/index.ts'] });
  await Promise.all([
    ...programs.map(({ name }) => bundle(name, programEntry(name))),
    bundle('goldenrun', { entryPoints: ['scripts/cli/start.ts'], banner: { js: SHEBANG } }),
    bundle('command', { entryPoints: ['scripts/cli/goldenrun.ts'] }),
    bundleStudent(),
    buildPage([leanSeedrandom, rawText]),
    bundle('library', { entryPoints: ['scripts/library/index.ts'] }),
  ]);
}

bundleAll().catch((error: unknown) => {
  // esbuild has printed its own errors.
  if (!(error instanceof Error && 'errors' in error)) console.error(error);
  process.exitCode = 1;
});
