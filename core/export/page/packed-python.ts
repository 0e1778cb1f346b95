/** Pyodide as the page carries it. Each part is gzipped, in base64. */
export interface PackedPython {
  wasm: string;
  /** The JavaScript that Emscripten made for the wasm. */
  glue: string;
  /** The zip file of the standard library. */
  library: string;
}
