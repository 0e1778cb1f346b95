import { join, posix } from 'node:path';
import { UsageError } from '../../support/usage-error';
import { findTool, foldersOf } from '../../process/find-tool';
import type { BuildTools } from '../build-tools';
import { BuildError, type Language } from '../language';
import { precompiledHeaders } from './precompiled-headers';
import { codeOf, stemsNamed } from '../source-text';

const UNIT = /\.(c|cc|cpp|cxx)$/;
const LOCAL_INCLUDE = /^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"/gm;
const HOW_TO_GET =
  'Install it: "sudo apt install build-essential", or "xcode-select --install" on macOS.';
const UNLINKED =
  'A function is used but never defined. Check its spelling, and if it is in another file, give the folder that holds both.';
const FLAGS = ['-w', '-pipe', '-pthread'];
const [CPP_17, CPP_20] = ['-std=gnu++17', '-std=gnu++20'];

/** At a keyboard a prompt shows without a flush. Through a pipe it does so only when unbuffered. */
const UNBUFFER = `#include <stdio.h>
__attribute__((constructor(101))) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }
`;

export const c: Language = {
  name: 'C, C++',
  fileName: /\.(c|cc|cpp|cxx|h|hh|hpp)$/,
  mayStart: (text) => /\bmain\s*\([^()]*\)\s*(\{|try|->)/.test(codeOf(text)),
  refersTo: (text, stem) => stemsNamed(text, LOCAL_INCLUDE).includes(stem),

  async build({ sources, entry, home, stage }, tools) {
    const included = [...sources.values()]
      .flatMap((text) => [...text.matchAll(LOCAL_INCLUDE)])
      .map(([, path = '']) => posix.basename(path));
    const others = [...sources]
      .filter(([name, text]) => name !== entry && UNIT.test(name) && !c.mayStart(text))
      .map(([name]) => name)
      .filter((name) => !included.includes(posix.basename(name)));
    const units = [entry, ...others];
    const isCpp = units.some((name) => !name.endsWith('.c'));
    const compiler = tools.require(isCpp ? ['g++', 'clang++'] : ['gcc', 'clang', 'cc'], HOW_TO_GET);
    const unbuffer = await tools.once(`unbuffer ${compiler}`, () => buildUnbuffer(compiler, tools));

    const folder = stage();
    const program = join(folder, 'goldenrun-solution.exe');
    const headerFolders = new Set([...sources.keys()].map((name) => posix.dirname(name)));
    const readable = foldersOf(compiler);
    const compile = (...flags: string[]): Promise<string | undefined> =>
      tools.complaintOf(
        [
          ...[compiler, ...FLAGS, ...flags],
          ...[...headerFolders].flatMap((name) => ['-iquote', `./${name}`]),
          // The ./ keeps a file's name from being read as a flag.
          ...units.flatMap((name) => ['-x', name.endsWith('.c') ? 'c' : 'c++', `./${name}`]),
          ...['-x', 'none', unbuffer, '-o', program, '-lm'],
        ],
        { scratch: home.path, cwd: folder, readable: [...readable, tools.shared.path] },
      );
    const runnable = { command: () => [program], readable, builtIn: folder };

    const headers = isCpp && (await precompiledHeaders([compiler, ...FLAGS, CPP_17], tools));
    const shortcuts = [
      ...(headers ? ['-I', headers] : []),
      // It links C++ in a third of the time.
      ...(isCpp && tools.once('gold', () => findTool(['ld.gold'])) ? ['-fuse-ld=gold'] : []),
    ];
    // Only a plain build may fail a solution.
    if (shortcuts.length > 0 && (await compile(CPP_17, ...shortcuts)) === undefined)
      return runnable;
    const complaint = await (isCpp ? compile(CPP_17) : compile());
    if (complaint === undefined || (isCpp && (await compile(CPP_20)) === undefined))
      return runnable;
    const hint = /undefined (reference|symbol)/i.test(complaint) ? UNLINKED : undefined;
    throw new BuildError(complaint.replace(/^\.\//gm, ''), hint);
  },
};

async function buildUnbuffer(compiler: string, tools: BuildTools): Promise<string> {
  const { path } = tools.shared.folder([['unbuffer.c', UNBUFFER]]);
  const access = { scratch: path, cwd: path, readable: foldersOf(compiler) };
  const complaint = await tools.complaintOf([compiler, '-x', 'c', '-c', 'unbuffer.c'], access);
  if (complaint === undefined) return join(path, 'unbuffer.o');
  throw new UsageError(
    `${compiler} cannot compile even a two-line program. ${HOW_TO_GET}\n${complaint}`,
  );
}
