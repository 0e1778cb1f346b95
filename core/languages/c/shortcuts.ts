import { findTool } from '../../execute/process/find-tool';
import type { BuildTools } from '../build-tools';
import type { Compiler } from './compiler';

/** Flags that make a C++ build with these `flags` faster, and change nothing else. */
export async function prepareShortcuts(
  { compiler, isCpp, course }: { compiler: Compiler; isCpp: boolean; course: readonly string[] },
  flags: readonly string[],
  tools: BuildTools,
): Promise<string[]> {
  if (tools.fresh || !isCpp || course.length > 0) return [];
  const headers = await precompiledHeaders(compiler, flags, tools);
  // gold links a small C++ program in 25 ms of CPU, where the default linker takes 160.
  const gold = process.platform === 'linux' && tools.once('gold', () => findTool(['ld.gold']));
  return [...(headers ? ['-I', headers] : []), ...(gold ? ['-fuse-ld=gold'] : [])];
}

/**
 * A folder for `-I` with <iostream> precompiled, which is most of a small C++ build. g++ uses it only
 * where that changes nothing. It costs two builds, so the second solution makes it, not the first.
 */
async function precompiledHeaders(
  compiler: Compiler,
  flags: readonly string[],
  tools: BuildTools,
): Promise<string | undefined> {
  const state = tools.once<{ asked: number; folder?: string }>(`iostream ${flags.join()}`, () => ({
    asked: 0,
  }));
  if (++state.asked === 2) {
    const { path } = tools.shared.folder([['iostream', '#include_next <iostream>\n']]);
    const words = [compiler.path, ...compiler.forgiving, ...flags];
    words.push('-x', 'c++-header', 'iostream', '-o', 'iostream.gch');
    if ((await tools.step(words, path, compiler.readable)).isDone) state.folder = path;
  }
  return state.folder;
}
