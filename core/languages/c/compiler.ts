import { toolsNamed } from '../../execute/process/find-tool';
import type { BuildTools, HowToGet } from '../build-tools';
import type { Tool } from '../machine/installation';
import { stampOf } from '../machine/stamps';
import CONIO from './headers/conio.h?raw';
import LENIENT from './headers/lenient.h?raw';
import WINDOWS_LIBRARY from './headers/windows-library.h?raw';
import WINDOWS from './headers/windows.h?raw';

const C_COMPILERS = ['gcc', 'clang', 'cc'];
const CPP_COMPILERS = ['g++', 'clang++'];

const HOW_TO_GET: HowToGet = {
  linux: 'Install it: "sudo apt install build-essential".',
  darwin: 'Install it: run "xcode-select --install" in the Terminal.',
  win32:
    'Install MinGW-w64, as with "winget install BrechtSanders.WinLibs.POSIX.UCRT", and open a new terminal.',
};

const WITH_NAMESPACE = (header: string): string => `#include <${header}>\nusing namespace std;\n`;

/** Headers of other systems. The compiler's own come first, where it has them. */
const HEADERS = Object.entries({
  'lenient.h': LENIENT,
  'windows-library.h': WINDOWS_LIBRARY,
  'conio.h': CONIO,
  'windows.h': WINDOWS,
  'Windows.h': WINDOWS,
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

export interface Compiler extends Tool {
  /** The folder of our headers. */
  headers: string;
  /** Those of the forgiving flags that it knows. */
  forgiving: string[];
  howToGet: string;
}

/** Changes with each compiler on the PATH. */
export function stampCompilers(tools: BuildTools): string {
  return tools.once('c stamp', () =>
    stampOf([...C_COMPILERS, ...CPP_COMPILERS].flatMap(toolsNamed)),
  );
}

export function findCompiler(isCpp: boolean, tools: BuildTools): Promise<Compiler> {
  const tool = tools.require(isCpp ? CPP_COMPILERS : C_COMPILERS, HOW_TO_GET);
  return tools.once(`compiler ${tool.path}`, async () => {
    const headers = tools.shared.folder(HEADERS).path;
    const known = await Promise.all(
      (isCpp ? FORGIVING : []).map((flag) =>
        tools.step([tool.path, '-Werror', flag, '-E', '-xc++', 'pch.h'], headers, tool.readable),
      ),
    );
    return {
      path: tool.path,
      readable: [...tool.readable, tools.shared.path],
      headers,
      forgiving: [...FORGIVING.filter((_, index) => known[index]?.isDone), ...STACK],
      howToGet: HOW_TO_GET[process.platform as keyof HowToGet] ?? '',
    };
  });
}
