/** Pyodide as the page carries it. All but `lock` is gzipped, in base64. */
export interface PackedPython {
  wasm: string;
  /** The JavaScript that Emscripten made for the wasm. */
  glue: string;
  /** The zip file of the standard library. */
  library: string;
  /** Pyodide's list of packages, with none in it. */
  lock: string;
}
