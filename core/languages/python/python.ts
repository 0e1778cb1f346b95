import { basename, join } from 'node:path';
import { CompileServer } from '../compile-server';
import type { Language } from '../language';
import CHECK_SYNTAX from './check-syntax.py?raw';
import { findPython } from './find-python';
import SAMPLE from './machine.py?raw';
import { pathsIn, stampOf } from '../machine/stamps';
import type { BuildTools } from '../build-tools';
import { HOOKS, hostOptions, stageSources } from './hooks';
import { PYTHON_READER } from './reader';

export const python: Language = {
  ...PYTHON_READER,
  sampleFor: () => ({ file: 'machine.py', text: SAMPLE }),
  stamp: (sources, tools) => pythonStamp(sources.join('\n'), tools),

  async build({ sources, entry }, tools) {
    const { path: interpreter, readable } = findPython(tools);
    const files = stageSources(sources);
    const source = ['check_syntax.py', CHECK_SYNTAX] as const;
    await tools
      .once(
        'python syntax',
        () => new CompileServer({ source, words: [interpreter, '-I', '-S'], readable }, tools),
      )
      .compile(files.filter(([name]) => name === entry));

    const host = tools.once('python host', () => tools.shared.folder(HOOKS).path);
    const { once, serve } = hostOptions(entry, sources);
    return {
      command: (_, script) => [interpreter, join(host, 'goldenrun_host.py'), once, script],
      readable: [...readable, host],
      files,
      announces: true,
      launcher: {
        words: (command) => command.with(2, serve),
        // These JSON values are Python literals too.
        encode: ({ args, env }) => JSON.stringify([args, env]),
      },
    };
  },
};

/** pip changes the folders of packages. An edit within a package does not, so one that is imported is looked into. */
function pythonStamp(code: string, tools: BuildTools): string {
  const { path, packages } = findPython(tools);
  const isImported = python.usedBy(code);
  const imported = tools
    .once('packages', () => packages.flatMap((folder) => pathsIn(folder)))
    .filter((each) => isImported(basename(each)))
    .map((each) => tools.once(`stamp ${each}`, () => stampOf([each], true)));
  return [tools.once('stamp', () => stampOf([path, ...packages])), ...imported].join();
}
