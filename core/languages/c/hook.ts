import { join } from 'node:path';
import { UsageError } from '../../support/usage-error';
import type { BuildTools } from '../build-tools';
import type { Compiler } from './compiler';
import HOOK from './hook/hook.c?raw';
import ON_GLIBC from './hook/on-glibc.h?raw';
import ON_UNIX from './hook/on-unix.h?raw';
import ON_WINDOWS from './hook/on-windows.h?raw';
import SEEDS from './hook/seeds.h?raw';

const FILES = Object.entries({
  'hook.c': HOOK,
  'on-glibc.h': ON_GLIBC,
  'on-unix.h': ON_UNIX,
  'on-windows.h': ON_WINDOWS,
  'seeds.h': SEEDS,
});

const THREADS = /\b((pthread|thrd)_create|j?thread|async|fork|CreateThread|_beginthread\w*|omp)\b/;
const CLOCK = /\b(time|clock|now|_?getpid|GetTickCount\w*)\s*\(|\btv_[un]sec\b|random_device/;
const WHOLE_SECONDS = /^(?![^]*([-+*/%^]|<<))[^]*\btime\s*\(/;

/** The object file to link into a program with this code. hook.c says what each setting does. */
export function buildHook(code: string, compiler: Compiler, tools: BuildTools): Promise<string> {
  const flags = Object.entries({
    HAS_THREADS: THREADS.test(code),
    CALLS_SRAND: /\bsrand\b/.test(code),
    SEEDS_FROM_CLOCK: seedsFromClock(code),
    USES_RAND_MAX: /\bRAND_MAX\b/.test(code),
  }).map(([name, isOn]) => `-D${name}=${Number(isOn)}`);
  const words = [compiler.path, '-w', '-O1', ...flags, '-xc', '-c', 'hook.c'];
  return tools.once(words.join(), async () => {
    const { path } = tools.shared.folder(FILES);
    const { isDone, printed } = await tools.step(words, path, compiler.readable);
    if (isDone) return join(path, 'hook.o');
    throw new UsageError(
      `${compiler.path} cannot compile even a short program. ${compiler.howToGet}\n${printed}`,
    );
  });
}

/** The hook knows `srand(time(0))` by its value, but `srand(time(0) ^ getpid())` could be any number. */
function seedsFromClock(code: string): boolean {
  const withValue = (name: string): string => {
    const values = [...code.matchAll(new RegExp(String.raw`\b${name}\s*=(?!=)([^;]*)`, 'g'))];
    return (values.length === 1 && values[0]?.[1]) || name;
  };
  const seeds = Array.from(code.matchAll(/\bsrand\s*\(([^;]*)/g), ([, seed = '']) =>
    seed.replace(/\w+/g, withValue),
  );
  const areFromClock = seeds.every((seed) => CLOCK.test(seed) && !seed.includes('?'));
  return areFromClock && seeds.some((seed) => !WHOLE_SECONDS.test(seed));
}
