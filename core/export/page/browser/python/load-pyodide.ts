import { loadPyodide, type PyodideAPI } from 'pyodide';
import type { PackedPython } from '../../packed-python';
import SITECUSTOMIZE from './sitecustomize.py?raw';

const ENVIRONMENT = {
  LANG: 'C.UTF-8',
  PYTHONUTF8: '1',
  PYTHONHASHSEED: '0',
  PYTHONDONTWRITEBYTECODE: '1',
  PYTHONINSPECT: '',
};

/** Loads Pyodide from the page's own copy of it. */
export async function loadPackedPyodide(packed: PackedPython): Promise<PyodideAPI> {
  const wasm = unpack(packed.wasm, 'application/wasm');
  const library = unpack(packed.library, 'application/zip');
  // Pyodide asks for these two by their addresses, and the page may make no request.
  globalThis.fetch = async (address) => (String(address).endsWith('.wasm') ? wasm : library);
  const glue = await unpack(packed.glue, 'text/javascript').text();
  const module = await import(`data:text/javascript;charset=utf-8,${encodeURIComponent(glue)}`);
  return loadPyodide({
    createPyodideModule: module.default,
    lockFileContents: packed.lock,
    indexURL: 'file:///',
    env: { ...ENVIRONMENT },
    fsInit: async (fs, { sitePackages }) =>
      fs.writeFile(`${sitePackages}/sitecustomize.py`, SITECUSTOMIZE),
  });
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
