import { basename, join } from 'node:path';
import { CompileServer } from '../compile-server';
import type { Language } from '../language';
import { codeOf, withoutComments } from '../../judge/source-text';
import { wordsOf } from '../code-words';
import CHECK_SYNTAX from './check-syntax.py?raw';
import { findPython } from './find-python';
import HOST from './host.py?raw';
import SEEDED from './seeded.py?raw';
import { SYNTAX, TRAITS } from './traits';
import SAMPLE from './machine.py?raw';
import { pathsIn, stampOf } from '../machine/stamps';
import type { BuildTools } from '../build-tools';

/** Our copy is UTF-8, whatever the file says of itself. */
const CODING_LINE = /^((?:.*\n)?[ \t]*#.*coding[:=][ \t]*)[-\w.]+/;

/** Modules that a fork may find loaded: they keep nothing of the process that imported them. */
const LOADED_EARLY =
  /^(collections|csv|dataclasses|datetime|decimal|enum|fractions|functools|itertools|json|math|pathlib|random|re|statistics|string|typing)$/;
const IMPORT = /(^|[;:])[ \t]*(import|from) .*/gm;
const OPENING_IMPORTS = /^(\s*(import|from) .*)*/;

export const python: Language = {
  name: 'Python',
  traits: TRAITS,
  fileName: /\.py$/,
  mayStart: (text) => withoutComments(text, SYNTAX).trim() !== '',
  readsInput: /\binput\(|stdin|readline|__main__/,
  compiledEndings: { pyc: '.py' },
  sampleFor: () => ({ file: 'machine.py', text: SAMPLE }),
  stamp: (sources, tools) => pythonStamp(sources.join('\n'), tools),
  usedBy(text) {
    const imported = wordsOf(codeOf(text, SYNTAX).match(IMPORT)?.join(' ') ?? '');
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

    const hooks = Object.entries({ 'goldenrun_host.py': HOST, 'seeded.py': SEEDED });
    const host = tools.once('python host', () => tools.shared.folder(hooks).path);
    const depth = entry.split('/').length - 1;
    const options = ['serve', depth, ...loadedEarly(sources.get(entry) ?? '')].join();
    return {
      command: (_, script) => [
        interpreter,
        join(host, 'goldenrun_host.py'),
        `once,${depth}`,
        script,
      ],
      readable: [...readable, host],
      files,
      announces: true,
      launcher: {
        words: (command) => command.with(2, options),
        // These JSON values are Python literals too.
        encode: ({ args, env }) => JSON.stringify([args, env]),
      },
    };
  },
};

/**
 * Only the imports at the very top. Code that uses `collections.abc` above its `import typing` crashes
 * at home, and would pass if `typing` had loaded that module early.
 */
function loadedEarly(text: string): string[] {
  const opening = OPENING_IMPORTS.exec(codeOf(text, SYNTAX))?.[0] ?? '';
  const modules = wordsOf(opening.replace(/(\bfrom \S+) import .*| as \w+/g, '$1'));
  return [...modules].filter((name) => LOADED_EARLY.test(name));
}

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
