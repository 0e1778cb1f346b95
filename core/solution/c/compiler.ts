import { join } from 'node:path';
import type { Tool } from '../../process/find-tool';
import { UsageError } from '../../support/usage-error';
import type { BuildTools, HowToGet } from '../build-tools';
import CLASSROOM from './classroom.h?raw';
import HOOK from './hook.c?raw';
import LENIENT from './lenient.h?raw';
import WINDOWS_HOOK from './windows-hook.h?raw';

const HOW_TO_GET: HowToGet = {
  linux: 'Install it: "sudo apt install build-essential".',
  darwin: 'Install it: run "xcode-select --install" in the Terminal.',
  win32:
    'Install MinGW-w64, as with "winget install BrechtSanders.WinLibs.POSIX.UCRT", and open a new terminal.',
};

const WITH_NAMESPACE = (header: string): string => `#include <${header}>\nusing namespace std;\n`;

/** Headers of other systems. The compiler's own come first, where it has them. */
const HEADERS = Object.entries({
  'classroom.h': CLASSROOM,
  'lenient.h': LENIENT,
  'conio.h': '#include "classroom.h"\n',
  'windows.h': '#include "classroom.h"\n',
  'Windows.h': '#include "classroom.h"\n',
  'stdafx.h': '#include <stdio.h>\n',
  'pch.h': '',
  'iostream.h': WITH_NAMESPACE('iostream'),
  'iomanip.h': WITH_NAMESPACE('iomanip'),
  'fstream.h': WITH_NAMESPACE('fstream'),
});

/** Newer compilers trap where a function forgets its return, or drop a loop that never ends. */
const FORGIVING = ['-fno-unreachable-traps', '-fno-strict-return', '-fno-finite-loops'];

/** Windows gives a program a quarter of the stack that other systems do. */
const STACK = process.platform === 'win32' ? ['-Wl,--stack=8388608'] : [];

/** A compiler, with our hook built for it. */
export interface Compiler extends Tool {
  /** The folder of our headers. */
  headers: string;
  hook: string;
  isHooked: boolean;
  /** Those of the forgiving flags that it knows. */
  forgiving: string[];
}

export function findCompiler(isCpp: boolean, tools: BuildTools): Promise<Compiler> {
  const tool = tools.require(isCpp ? ['g++', 'clang++'] : ['gcc', 'clang', 'cc'], HOW_TO_GET);
  return tools.once(`compiler ${tool.path}`, async () => {
    const { path } = tools.shared.folder([
      ['hook.c', HOOK],
      ['windows-hook.h', WINDOWS_HOOK],
      ...HEADERS,
    ]);
    const run = (...flags: string[]): ReturnType<BuildTools['step']> =>
      tools.step([tool.path, ...flags], path, tool.readable);
    const buildHook = (...flags: string[]): ReturnType<typeof run> =>
      run('-w', ...flags, '-x', 'c', '-c', 'hook.c');

    const [hooked, ...known] = await Promise.all([
      buildHook(),
      ...(isCpp ? FORGIVING : []).map((flag) => run('-Werror', flag, '-E', '-x', 'c++', 'pch.h')),
    ]);
    const { isDone, printed } = hooked.isDone ? hooked : await buildHook('-DPLAIN');
    if (!isDone) {
      const how = HOW_TO_GET[process.platform as keyof HowToGet] ?? '';
      throw new UsageError(`${tool.path} cannot compile even a short program. ${how}\n${printed}`);
    }
    return {
      path: tool.path,
      readable: [...tool.readable, tools.shared.path],
      headers: path,
      hook: join(path, 'hook.o'),
      isHooked: hooked.isDone,
      forgiving: [...FORGIVING.filter((_, index) => known[index]?.isDone), ...STACK],
    };
  });
}
