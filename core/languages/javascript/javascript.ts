import { join } from 'node:path';
import READLINE_SYNC from 'readline-sync/lib/readline-sync.js?raw';
import type { Files } from '../../support/files';
import { BuildError, type Language } from '../language';
import { withoutComments } from '../../judge/source-text';
import HOOK from './hook.cjs?raw';
import PROMPT_SYNC from './prompt-sync.cjs?raw';
import READ_LINE from './readline-sync.cjs?raw';
import { SYNTAX, TRAITS } from './traits';
import SAMPLE from './machine.cjs?raw';

const LOCAL_IMPORT = /['"](\.{1,2}\/[^'"\n]+)['"]/g;
const IMPORT = /\b(?:require|import|from)\b[^'"`\n]*['"`]([^'"`\n]+)/g;

/** Packages that drive a real terminal, as they are when they read our input instead. */
const TERMINAL_PACKAGES = {
  'prompt-sync': PROMPT_SYNC,
  'readline-sync': `${READLINE_SYNC}\n${READ_LINE}`,
};

/** Newer Nodes take `import` in a .js file by themselves. */
const DETECT_MODULE = process.versions.node.startsWith('20.')
  ? ['--experimental-detect-module']
  : [];

export const javascript: Language = {
  name: 'JavaScript',
  traits: TRAITS,
  fileName: /\.[cm]?js$/,
  usesNpm: true,
  mayStart: () => true,
  readsInput: /stdin|readline|prompt-sync/,
  sampleFor: () => ({ file: 'machine.cjs', text: SAMPLE }),
  usedBy(text) {
    const imported = stemsNamed(text, LOCAL_IMPORT);
    return (stem) => imported.includes(stem);
  },

  async build({ sources, files, entry, home }, tools) {
    const node = tools.once('own node', () => tools.isolation.canRun(process.execPath))
      ? process.execPath
      : tools.require(['node'], { linux: 'Install Node.js for all users.' }).path;
    const words = [node, ...DETECT_MODULE, '--no-warnings'];
    const folder = home.folder(
      [...files].filter(([name]) => name === entry || name.endsWith('package.json')),
    ).path;
    const { isDone, printed } = await tools.step(
      [...words, '--check', join(folder, entry)],
      folder,
      [node],
    );
    if (!isDone)
      throw new BuildError(printed.replaceAll(join(folder, '/'), '').replace(/\n\s+at [^]*/, ''));

    const hook = tools.once('node hook', () => tools.shared.folder([['hook.cjs', HOOK]]).path);
    return {
      // V8's memory reducer keeps a timer, which would hide that the program is waiting.
      command: (memoryLimit, script) => [
        ...[...words, '--no-memory-reducer', `--max-old-space-size=${Math.ceil(memoryLimit)}`],
        ...['--require', join(hook, 'hook.cjs'), `./${script}`],
      ],
      readable: [node, hook],
      files: terminalPackages([...sources.values()], [...files.keys()]),
      announces: true,
      memoryOverhead: 64,
    };
  },
};

/** Ours stand in for the student's copies, and for those that were not handed in. */
function terminalPackages(texts: readonly string[], names: readonly string[]): Files {
  const imported = texts.flatMap((text) => stemsNamed(text, IMPORT));
  return Object.entries(TERMINAL_PACKAGES)
    .filter(([name]) => imported.includes(name))
    .flatMap(([name, code]) => {
      const manifest = `node_modules/${name}/package.json`;
      return [manifest, ...names.filter((path) => path.endsWith(manifest))].flatMap(
        (path): Files => [
          [path, '{ "main": "index.js" }'],
          [path.replace(/package\.json$/, 'index.js'), code],
        ],
      );
    });
}

/** `card`, where `pattern` captures `./lib/card.js`. */
function stemsNamed(text: string, pattern: RegExp): string[] {
  const found = withoutComments(text, SYNTAX).matchAll(pattern);
  return Array.from(found, ([, path = '']) => path.replace(/^.*[/\\]|\.\w+$/g, ''));
}
