import { join } from 'node:path';
import { CompileServer } from '../compile-server';
import type { Language } from '../language';
import { wordsOf } from '../source-text';
import CHECK_SYNTAX from './check-syntax.py?raw';
import { findPython } from './find-python';
import HOST from './host.py?raw';

/** Our copy is UTF-8, whatever the file says of itself. */
const CODING_LINE = /^((?:.*\n)?[ \t]*#.*coding[:=][ \t]*)[-\w.]+/;

/** Modules that a fork may find loaded: they keep nothing of the process that imported them. */
const LOADED_EARLY =
  /^(collections|csv|dataclasses|datetime|decimal|enum|fractions|functools|itertools|json|math|pathlib|random|re|statistics|string|typing)$/;

export const python: Language = {
  name: 'Python',
  fileName: /\.py$/,
  mayStart: (text) => text.trim() !== '',
  usedBy(text) {
    const imported = importedBy(text);
    return (stem) => imported.has(stem);
  },

  async build({ sources, entry }, tools) {
    const { path: interpreter, readable } = findPython(tools);
    const files = [...sources].map(
      ([name, text]) => [name, text.replace(CODING_LINE, '$1utf-8')] as const,
    );
    const source = ['check_syntax.py', CHECK_SYNTAX] as const;
    await tools
      .once(
        'python syntax',
        () => new CompileServer({ source, words: [interpreter, '-I', '-S'], readable }, tools),
      )
      .compile(files.filter(([name]) => name === entry));

    const host = tools.once(
      'python host',
      () => tools.shared.folder([['goldenrun_host.py', HOST]]).path,
    );
    const imported = importedBy([...sources.values()].join('\n'));
    // Any other file could hide a module that these import in turn.
    const early =
      sources.size > 1
        ? []
        : [...imported].filter((name) => LOADED_EARLY.test(name) && !entry.endsWith(`${name}.py`));
    const options = imported.has('getpass') ? 'getpass' : '-';
    return {
      command: (_, script) => [interpreter, join(host, 'goldenrun_host.py'), options, script],
      readable: [...readable, host],
      files,
      announces: true,
      ...(!tools.fresh && {
        launcher: {
          words: (command) => command.with(2, ['serve', options, ...early].join()),
          // These JSON values are Python literals too.
          encode: ({ args, env }) => JSON.stringify([args, env]),
        },
      }),
    };
  },
};

function importedBy(text: string): Set<string> {
  return wordsOf(text.match(/(^|;)[ \t]*(import|from) .*/gm)?.join(' ') ?? '');
}
