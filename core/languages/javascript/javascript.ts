import { join, posix } from 'node:path';
import { BuildError, type Language, type Project } from '../language';
import HOOK from './hook.cjs?raw';
import { TRAITS } from './traits';
import SAMPLE from './machine.cjs?raw';
import type { BuildTools } from '../build-tools';
import { isAside } from './asides';
import { importsOf, isTypeScript, ownImportsOf } from './imports';
import { suppliedPackages } from './supplied';
import { translateProject } from './typescript';
import { findInstalled } from '../machine/installation';
import { findProject } from './project-root';

/** Newer Nodes take `import` in a .js file by themselves. */
const DETECT_MODULE = process.versions.node.startsWith('20.')
  ? ['--experimental-detect-module']
  : [];

export const javascript: Language = {
  name: 'JavaScript, TypeScript',
  traits: TRAITS,
  fileName: /\.[cm]?[jt]s$/,
  usesNpm: true,
  mayStart: () => true,
  isAside,
  findProject,
  readsInput: /stdin|readline|prompt-sync/,
  sampleFor: () => ({ file: 'machine.cjs', text: SAMPLE }),
  usedBy(text) {
    const imported = importsOf(text)
      .filter((each) => each.includes('/'))
      .map((path) => posix.parse(path).name);
    return (stem) => imported.includes(stem);
  },

  async build(project, tools) {
    const { sources, files } = project;
    const { path: node, readable } = tools.once('node', () =>
      tools.isolation.canRun(process.execPath)
        ? findInstalled(process.execPath, tools.isolation)
        : tools.require(['node'], { linux: 'Install Node.js for all users.' }),
    );
    const words = [node, ...DETECT_MODULE, '--no-warnings'];
    const translated = usesTypeScript(project) ? translateProject(project) : undefined;
    if (!translated) await checkSyntax(project, { words, readable }, tools);

    const hook = tools.once('node hook', () => tools.shared.folder([['hook.cjs', HOOK]]).path);
    return {
      // V8's memory reducer keeps a timer, which would hide that the program is waiting.
      command: (memoryLimit, script) => [
        ...[...words, '--no-memory-reducer', `--max-old-space-size=${Math.ceil(memoryLimit)}`],
        ...(translated ? ['--enable-source-maps'] : []),
        ...['--require', join(hook, 'hook.cjs'), `./${script}${translated?.ending ?? ''}`],
      ],
      readable: [...readable, hook],
      files: [
        ...suppliedPackages([...sources.values()], [...files.keys()]),
        ...(translated?.files ?? []),
      ],
      ...(translated && { used: translated.used }),
      announces: true,
      memoryOverhead: 64,
    };
  },
};

/** Whether the entry is TypeScript, or leads to some, as a course's driver may. */
function usesTypeScript({ sources, entry }: Project): boolean {
  const reached = new Set([entry]);
  for (const name of reached) {
    if (isTypeScript(name)) return true;
    for (const file of ownImportsOf(name, sources)) reached.add(file);
  }
  return false;
}

async function checkSyntax(
  { files, entry, home }: Project,
  { words, readable }: Record<'words' | 'readable', readonly string[]>,
  tools: BuildTools,
): Promise<void> {
  const folder = home.folder(
    [...files].filter(([name]) => name === entry || name.endsWith('package.json')),
  ).path;
  const { isDone, printed } = await tools.step(
    [...words, '--check', join(folder, entry)],
    folder,
    readable,
  );
  if (!isDone)
    throw new BuildError(printed.replaceAll(join(folder, '/'), '').replace(/\n\s+at [^]*/, ''));
}
