import { foldersOf } from '../../process/find-tool';
import type { BuildTools } from '../build-tools';

/**
 * A folder for `-I` with <iostream> precompiled, which is most of a small C++ build. g++ uses it only
 * where that changes nothing. It costs two builds, so the second solution makes it, not the first.
 */
export async function precompiledHeaders(
  command: readonly [compiler: string, ...flags: string[]],
  tools: BuildTools,
): Promise<string | undefined> {
  const state = tools.once<{ asked: number; folder?: string }>('iostream', () => ({ asked: 0 }));
  if (++state.asked === 2) {
    const { path } = tools.shared.folder([['iostream', '#include_next <iostream>\n']]);
    const words = [...command, '-x', 'c++-header', 'iostream', '-o', 'iostream.gch'];
    const access = { scratch: path, cwd: path, readable: foldersOf(command[0]) };
    if ((await tools.complaintOf(words, access)) === undefined) state.folder = path;
  }
  return state.folder;
}
