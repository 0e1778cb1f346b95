import { loadPyodide } from 'pyodide';
import type { PackedPython } from '../../packed-python';
import type { Emscripten } from './emscripten';
import SITECUSTOMIZE from './sitecustomize.py?raw';

const ENVIRONMENT = {
  LANG: 'C.UTF-8',
  PYTHONUTF8: '1',
  PYTHONHASHSEED: '0',
  PYTHONDONTWRITEBYTECODE: '1',
  PYTHONINSPECT: '',
};

const STARTED = new Error('Python has started.');

/** Starts Python from the page's own copy of Pyodide. */
export async function loadPackedPyodide(packed: PackedPython): Promise<Emscripten> {
  const wasm = unpack(packed.wasm, 'application/wasm');
  const library = unpack(packed.library, 'application/zip');
  // Pyodide asks for these two by their addresses, and the page may make no request.
  globalThis.fetch = async (address) => (String(address).endsWith('.wasm') ? wasm : library);
  const glue = await unpack(packed.glue, 'text/javascript').text();
  const address = `data:text/javascript;charset=utf-8,${encodeURIComponent(glue)}`;
  const { default: createModule } = await import(address);

  let started: Emscripten | undefined;
  await loadPyodide({
    // What would follow is Pyodide's bridge to JavaScript, which takes long and which no program needs.
    async createPyodideModule(settings) {
      started = await createModule(settings);
      throw STARTED;
    },
    // The list of packages is never needed.
    lockFileContents: new Promise<string>(() => undefined),
    indexURL: 'file:///',
    env: { ...ENVIRONMENT },
    fsInit: async (fs, { sitePackages }) =>
      fs.writeFile(`${sitePackages}/sitecustomize.py`, SITECUSTOMIZE),
  }).catch((error: unknown) => {
    if (error !== STARTED) throw error;
  });
  return started as Emscripten;
}

function unpack(base64: string, type: string): Response {
  const packed = new Blob([bytesOfBase64(base64)]).stream();
  const stream = packed.pipeThrough(new DecompressionStream('gzip'));
  return new Response(stream, { headers: { 'content-type': type } });
}

function bytesOfBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
