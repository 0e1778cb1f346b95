// Builds dist/page/, the parts that `goldenrun export page` puts together.
import { copyFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { PYODIDE_FILES } from '../../core/export/page/pack-python';
import { programs } from '../../programs';
import { licenceNotices } from './licences';

const SOURCE = 'core/export/page';
const OUT = 'dist/page';

/** The page runs only Python, and building the other languages takes Node. */
const onlyPython: Plugin = {
  name: 'only-python',
  setup(bundler) {
    bundler.onLoad({ filter: /languages[\\/]languages\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(
        /^export const LANGUAGES\b[^;]*;/m,
        "import { PYTHON_READER } from './python/reader';\nexport const LANGUAGES = [PYTHON_READER];",
      ),
      loader: 'ts',
    }));
  },
};

export async function buildPage(plugins: Plugin[]): Promise<void> {
  mkdirSync(OUT, { recursive: true });
  const options = {
    bundle: true,
    minify: true,
    target: 'es2023',
    logLevel: 'warning',
    outdir: OUT,
    metafile: true,
  } satisfies BuildOptions;
  const [{ metafile }] = await Promise.all([
    build({
      ...options,
      entryPoints: {
        main: `${SOURCE}/browser/main.ts`,
        worker: `${SOURCE}/browser/python/worker.ts`,
        page: `${SOURCE}/browser/page.css`,
      },
      alias: { 'node:path': 'pathe' },
      // Pyodide imports these only where it finds itself in Node.
      external: ['node:*', 'ws'],
      plugins: [onlyPython, ...plugins],
    }),
    build({
      ...options,
      entryPoints: programs.map(({ name }) => ({ in: `programs/${name}/program.ts`, out: name })),
      globalName: 'exported',
      plugins,
    }),
  ]);

  // Pyodide's package has no licence in it, and python-licences.txt makes up for that.
  const inputs = Object.keys(metafile.inputs).filter((path) => !path.includes('/pyodide/'));
  const notices = licenceNotices(inputs).replace(/^\/\*! |^\*\/$/gm, '');
  writeFileSync(
    `${OUT}/licences.txt`,
    `goldenrun\n\n${readFileSync('LICENSE', 'utf8')}\n${notices}`,
  );
  copyFileSync(`${SOURCE}/browser/body.html`, `${OUT}/body.html`);
  copyFileSync(`${SOURCE}/python-licences.txt`, `${OUT}/python-licences.txt`);
  for (const name of Object.values(PYODIDE_FILES))
    copyIfNewer(require.resolve(`pyodide/${name}`), `${OUT}/${name}`);
}

function copyIfNewer(from: string, to: string): void {
  const copied = statSync(to, { throwIfNoEntry: false });
  if (!copied || copied.mtimeMs < statSync(from).ctimeMs) copyFileSync(from, to);
}
