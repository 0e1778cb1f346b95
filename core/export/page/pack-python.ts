// Pyodide, from the folder that scripts/build/page.ts fills.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { PackedPython } from './packed-python';

export const PYODIDE_FILES = {
  wasm: 'pyodide.asm.wasm',
  glue: 'pyodide.asm.mjs',
  library: 'python_stdlib.zip',
  lock: 'pyodide-lock.json',
};

/** Pyodide's list leaves out what cannot work in a browser at all. */
const ALSO_PACKAGES = ['tkinter', 'turtle', 'curses', 'pygame', 'colorama', 'tabulate'];

export interface Python {
  version: string;
  /** Modules that are known to be packages. The page has none of them. */
  packages: ReadonlySet<string>;
  pack(): Promise<PackedPython>;
}

interface Lock {
  info: { python: string };
  packages: Record<string, { imports: string[] }>;
}

export function readPython(parts: string): Python {
  const read = (name: string): Buffer => readFileSync(join(parts, name));
  const { info, packages } = JSON.parse(read(PYODIDE_FILES.lock).toString()) as Lock;
  const squeeze = async (name: string): Promise<string> =>
    (await promisify(gzip)(read(name))).toString('base64');
  return {
    version: info.python,
    packages: new Set(
      Object.values(packages)
        .flatMap(({ imports }) => imports)
        .concat(ALSO_PACKAGES),
    ),
    async pack() {
      const [wasm, glue, library] = await Promise.all([
        squeeze(PYODIDE_FILES.wasm),
        squeeze(PYODIDE_FILES.glue),
        squeeze(PYODIDE_FILES.library),
      ]);
      return { wasm, glue, library };
    },
  };
}
