import { isAbsolute, join, posix } from 'node:path';
import { findTool } from '../../execute/process/find-tool';
import type { Scratch } from '../../execute/process/scratch';
import { WorkingFolder } from '../../execute/process/working-folder';
import type { Attachment } from '../../judge/expected';
import type { SuiteSettings } from '../../judge/transcript/settings';
import { UsageError } from '../../support/usage-error';
import type { BuildTools } from '../build-tools';
import type { BuiltProgram } from '../../execute/built-program';
import { unbuffer } from './command';
import { folderEntries } from '../files/entry';
import { MOST_BYTES } from '../files/read-entries';
import { BuildError, type Runnable } from '../language';
import { findInstalled, type Tool } from '../machine/installation';
import { NotASolution, type Solution } from '../solution';
import { makeProgram } from '../start-runnable';
import { COMMAND_SOURCE } from './source';

/** A suite's own `build` and `run`. Without a build, the first is empty. */
export type Commands = Record<'build' | 'run', readonly string[]>;

type Tree = Map<string, Buffer>;

const COMMAND = /(?<=(^|[;|]|&&)\s*(exec )?)[a-z][\w+.-]*(?= )/g;
const SHELLS_OWN = /^(cd|exec|exit|export|set|ulimit|for|while|do|done|if|then|else|fi|case)$/;
const INSTALL = {
  linux: 'The "build" or "run" of goldenrun.json names it. Install it, or mend the name.',
};

/** The commands for this solution, if the suite has any. A model in a known language needs none. */
export function commandsFor(solution: Solution, settings: SuiteSettings): Commands | undefined {
  const { build = [], run, model } = settings;
  if (!run && build.length > 0)
    throw new UsageError('goldenrun.json has "build" but no "run". Add one, such as ["./main"].');
  const isKnown = solution.named ? solution.sources.has(solution.named) : solution.sources.size > 0;
  return !run || (isKnown && model && solution.path === model) ? undefined : { build, run };
}

/** The programs that a command needs on the PATH: `sh` and `mcs` for ["sh", "-c", "mcs *.cs"]. */
export function toolsNamedIn([name = '', flag, script = '']: readonly string[]): string[] {
  const inScript = /sh$/.test(name) && flag === '-c' ? (script.match(COMMAND) ?? []) : [];
  const isOwnFile = /[\\/]/.test(name) && !isAbsolute(name);
  return name && !isOwnFile ? [name, ...inScript.filter((word) => !SHELLS_OWN.test(word))] : [];
}

export function toolsOf({ build, run }: Commands, tools: BuildTools): Tool[] {
  return [build, run].flatMap((command) =>
    toolsNamedIn(command).map((name, index) => {
      const tool = tools.require([name], INSTALL);
      // The shell finds `mcs` by itself, so it needs the very file on the PATH, even if that is a shim.
      const onPath = (): Tool => findInstalled(findTool([name]) as string, tools.isolation);
      return index === 0 ? tool : tools.once(`on PATH ${name}`, onPath);
    }),
  );
}

export async function buildByCommands(
  solution: Solution,
  { provide, ...commands }: Commands & { provide: readonly Attachment[] },
  home: Scratch,
  tools: BuildTools,
): Promise<BuiltProgram> {
  const words = [...commands.build, ...commands.run].flatMap((word) => word.split(/\s+/));
  const wanted = words.filter((word) => /[\w*]\.\w+$/.test(word)).map(posix.normalize);
  let files = copyToWantedNames(solution, wanted);
  const cwd = folderOf([...files.keys()], wanted, solution.named);
  for (const { name, bytes } of provide) files.set(posix.join(cwd, name), Buffer.from(bytes));
  const readable = toolsOf(commands, tools).flatMap((tool) => tool.readable);
  const resolveCommand = ([name = '', ...args]: readonly string[]): string[] => {
    if (toolsNamedIn([name]).length > 0) return [tools.require([name], INSTALL).path, ...args];
    if (['', '.exe'].some((ending) => files.has(posix.join(cwd, name + ending))))
      return [name, ...args];
    throw new BuildError('', `Your program is started by ${name}, but there is no such file.`);
  };

  if (commands.build.length > 0) {
    const { path } = home.folder([...files]);
    const step = await tools.step(resolveCommand(commands.build), path, readable, join(path, cwd));
    if (!step.isDone) throw new BuildError(step.printed.replaceAll(join(path, cwd, '/'), ''));
    files = readBuiltFiles(path);
  }
  const run = unbuffer(resolveCommand(commands.run));
  const runnable: Runnable = { command: () => run, readable, announces: false };
  const layout = { files, cwd, entry: posix.join(cwd, 'program'), home };
  return makeProgram(runnable, layout, tools, COMMAND_SOURCE);
}

/** If the commands name `main.go`, `Lab1.go` is copied to that name if it is the only Go file, or the one that was named. */
function copyToWantedNames({ files, named }: Solution, wanted: readonly string[]): Tree {
  const all = new Map(files);
  for (const word of wanted.filter((each) => /^\w[\w./-]*$/.test(each))) {
    const alike = [...files.keys()].filter((name) => posix.extname(name) === posix.extname(word));
    const [name, ...others] = named && alike.includes(named) ? [named] : alike;
    if (name && others.length === 0 && startsOf(name, wanted).length === 0)
      all.set(posix.join(posix.dirname(name), word), files.get(name) as Buffer);
  }
  return all;
}

/** Where the commands run: `lab1/` if they name `main.go` or `*.go` and it was handed in as `lab1/main.go`. */
function folderOf(paths: readonly string[], wanted: readonly string[], named?: string): string {
  const names = paths.filter((name) => !name.endsWith('/'));
  if (names.length === 0) throw new NotASolution('It holds no file.');
  if (named) return posix.dirname(named);
  const [nearest] = names
    .flatMap((name) => startsOf(name, wanted))
    .sort((a, b) => a.length - b.length);
  if (nearest !== undefined) return posix.join(nearest, '.');
  // With no such clue, it is the deepest folder that holds everything.
  let folder = posix.dirname(names[0] as string);
  while (folder !== '.' && !names.every((name) => name.startsWith(`${folder}/`)))
    folder = posix.dirname(folder);
  return folder;
}

/** The folders from which one of the `wanted` paths leads to this file. */
function startsOf(name: string, wanted: readonly string[]): string[] {
  return wanted.flatMap((word) => {
    const path = word.replace('*', posix.parse(name).name);
    return `/${name}`.endsWith(`/${path}`) ? name.slice(0, -path.length) : [];
  });
}

/** What a build has left. It is read as a program's output is, since a link could lead anywhere. */
function readBuiltFiles(path: string): Tree {
  const folder = new WorkingFolder(path, '.');
  const entries = folderEntries(path);
  if (entries.reduce((sum, { size }) => sum + size, 0) > 2 * MOST_BYTES)
    throw new UsageError(
      'The build left over 100 MiB. Let "build" remove what "run" does not need.',
    );
  return new Map(
    entries.flatMap(({ path: name }) => {
      const bytes = name.endsWith('/') ? Buffer.alloc(0) : folder.read(name, 2 * MOST_BYTES);
      return typeof bytes === 'string' ? [] : [[name, bytes]];
    }),
  );
}
