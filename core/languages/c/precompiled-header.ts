import type { BuildTools } from '../build-tools';
import type { Compiler } from './compiler';

/**
 * The flags that make a build with these `flags` find <iostream> precompiled, which is most of a small
 * C++ build. It costs two builds, so the second solution makes it, and until then there are none.
 */
export async function precompileIostream(
  compiler: Compiler,
  flags: readonly string[],
  tools: BuildTools,
): Promise<string[]> {
  const state = tools.once(`iostream ${flags.join()}`, () => ({ asked: 0, use: [] as string[] }));
  state.asked += 1;
  if (state.asked === 2) {
    const { path } = tools.shared.folder([['iostream', '#include_next <iostream>\n']]);
    const words = [compiler.path, ...compiler.forgiving, ...flags];
    words.push('-x', 'c++-header', 'iostream', '-o', 'iostream.gch');
    if ((await tools.step(words, path, compiler.readable)).isDone) state.use = ['-I', path];
  }
  return state.use;
}
