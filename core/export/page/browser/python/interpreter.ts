// One Python for all cases. Its memory is put back after each, as a fork would leave it.
import { HOOKS } from '../../../../languages/python/hooks';
import { Disk } from './disk';
import type { Device, Emscripten } from './emscripten';
import LAUNCH from './launch.py?raw';

const HOOK_FOLDER = '/lib/hooks';
export const HOST_FILE = `${HOOK_FOLDER}/${HOOKS[0][0]}`;

const WASM_PAGE = 1 << 16;
/** Any that Emscripten does not use. */
const DEVICE_MAJOR = 200;

/** All that a running program touches. Any of these but `mayGrow` may throw, to stop it where it is. */
export interface World {
  /** No bytes mean the end of the input. */
  read(most: number): Uint8Array;
  stdout(bytes: Uint8Array): void;
  stderr(bytes: Uint8Array): void;
  /** What `tell` of launch.py says. */
  hear(bytes: Uint8Array): void;
  wroteToDisk(bytes: number): void;
  /** Is called every few dozen jumps and calls of the program. */
  tick(): void;
  /** Whether the program may have this much memory, beyond Python's own. */
  mayGrow(bytes: number): boolean;
}

export class Interpreter {
  readonly disk: Disk;
  private readonly stackPointer: number;
  /** All memory but the part of the stack that is not in use. */
  private readonly snapshot: { at: number; bytes: Uint8Array }[];
  private world: World | undefined;

  constructor(private readonly module: Emscripten) {
    this.disk = new Disk(module.FS);
    this.disk.add(HOOK_FOLDER, [...HOOKS, ['launch.py', LAUNCH]]);
    this.disk.protect('/lib');
    this.connectDevices();
    this.watchLimits();

    module.FS.ignorePermissions = true;
    const launch = `${HOOK_FOLDER}/launch.py`;
    this.execute(`exec(compile(open("${launch}").read(), "${launch}", "exec"))`);
    this.execute(callOf('prepare', HOST_FILE));
    this.disk.reset();

    this.stackPointer = module.stackSave();
    const spans = [
      [0, module._emscripten_stack_get_end()],
      [this.stackPointer, module._sbrk(0)],
    ] as const;
    this.snapshot = spans.map(([at, end]) => ({ at, bytes: module.HEAPU8.slice(at, end) }));
  }

  /** Calls a function of launch.py. It ends by what `world` throws, or by a fault of the engine. */
  call(name: 'run_case' | 'check_syntax', request: unknown, world: World): void {
    this.world = world;
    try {
      this.execute(callOf(name, request));
    } finally {
      this.world = undefined;
      this.module.stackRestore(this.stackPointer);
      for (const { at, bytes } of this.snapshot) this.module.HEAPU8.set(bytes, at);
    }
  }

  private execute(code: string): void {
    if (this.module._PyRun_SimpleString(this.module.stringToNewUTF8(code)) !== 0)
      throw new Error('Python failed outside the program.');
  }

  private connectDevices(): void {
    const { FS } = this.module;
    const writer = (way: 'stdout' | 'stderr' | 'hear'): Device => ({
      write: (_, heap, offset, length) => {
        this.world?.[way](new Uint8Array(heap.buffer, offset, length));
        return length;
      },
    });
    const keyboard: Device = {
      read: (_, heap, offset, length) => {
        const bytes = this.world?.read(length) ?? [];
        heap.set(bytes, offset);
        return bytes.length;
      },
    };
    const devices = {
      stdin: keyboard,
      stdout: writer('stdout'),
      stderr: writer('stderr'),
      page: writer('hear'),
    };
    for (const [minor, [name, device]] of Object.entries(devices).entries()) {
      if (FS.readdir('/dev').includes(name)) FS.unlink(`/dev/${name}`);
      FS.registerDevice(FS.makedev(DEVICE_MAJOR, minor), device);
      FS.mkdev(`/dev/${name}`, FS.makedev(DEVICE_MAJOR, minor));
    }
  }

  private watchLimits(): void {
    const { FS, memory } = this.module;
    // Python looks at this property for a Ctrl-C. What is thrown from there, no `except` can catch.
    this.module.HEAPU8[this.module._Py_EMSCRIPTEN_SIGNAL_HANDLING] = 1;
    Object.defineProperty(this.module, 'Py_EmscriptenSignalBuffer', {
      get: () => this.world?.tick(),
    });

    const ownBytes = memory.buffer.byteLength;
    const grow = memory.grow.bind(memory);
    memory.grow = (pages) => {
      const wanted = memory.buffer.byteLength + pages * WASM_PAGE - ownBytes;
      // Python turns this into a MemoryError.
      if (this.world?.mayGrow(wanted) === false) throw new RangeError('Past the memory limit.');
      return grow(pages);
    };

    const write = FS.write.bind(FS);
    FS.write = (stream, ...rest) => {
      const bytes = write(stream, ...rest);
      if (FS.isFile(stream.node.mode)) this.world?.wroteToDisk(bytes);
      return bytes;
    };
  }
}

/** JSON's way to write a string is Python's too. */
function callOf(name: string, request: unknown): string {
  return `${name}(${JSON.stringify(JSON.stringify(request))})`;
}
