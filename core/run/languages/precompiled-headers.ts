import { foldersOf } from '../find-tool';
import type { Toolbox } from '../toolbox';

/**
 * A folder for `-I` with <iostream> precompiled, which is most of a small C++ build. g++ uses it only
 * where that changes nothing. It costs two builds, so the second solution makes it, not the first.
 */
export async function precompiledHeaders(
  command: readonly [compiler: string, ...flags: string[]],
  toolbox: Toolbox,
): Promise<string | undefined> {
  const state = toolbox.once<{ asked: number; folder?: string }>('iostream', () => ({ asked: 0 }));
  if (++state.asked === 2) {
    const { path } = toolbox.shared.folder([['iostream', '#include_next <iostream>\n']]);
    const words = [...command, '-x', 'c++-header', 'iostream', '-o', 'iostream.gch'];
    const access = { scratch: path, cwd: path, readable: foldersOf(command[0]) };
    if ((await toolbox.complaintOf(words, access)) === undefined) state.folder = path;
  }
  return state.folder;
}
