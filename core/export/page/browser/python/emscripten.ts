// The parts of Pyodide's Emscripten module that we use. Its own types leave them out.

export interface Emscripten {
  FS: FileSystem;
  HEAPU8: Uint8Array;
  memory: WebAssembly.Memory;
  /** The address of the byte that makes Python look for signals. */
  _Py_EMSCRIPTEN_SIGNAL_HANDLING: number;
  stringToNewUTF8(text: string): number;
  stackSave(): number;
  stackRestore(pointer: number): void;
  _sbrk(increment: 0): number;
  _emscripten_stack_get_end(): number;
  _PyRun_SimpleString(code: number): number;
}

export interface FileSystem {
  streams: unknown[];
  ignorePermissions: boolean;
  makedev(major: number, minor: number): number;
  registerDevice(device: number, operations: Device): void;
  mkdev(path: string, device: number): void;
  open(path: string, flags: 'r' | 'w'): unknown;
  close(stream: unknown): void;
  write(stream: { node: { mode: number } }, ...rest: unknown[]): number;
  chdir(path: string): void;
  chmod(path: string, mode: number): void;
  mkdirTree(path: string): void;
  writeFile(path: string, content: string | Uint8Array): void;
  readFile(path: string): Uint8Array;
  readdir(path: string): string[];
  lstat(path: string): { mode: number; size: number };
  isDir(mode: number): boolean;
  isFile(mode: number): boolean;
  rmdir(path: string): void;
  unlink(path: string): void;
}

/** Each gives the number of bytes that it took or filled. */
export interface Device {
  read?(stream: unknown, heap: Int8Array, offset: number, length: number): number;
  write?(stream: unknown, heap: Int8Array, offset: number, length: number): number;
}
