import { posix } from 'node:path';
import { Scratch } from '../execute/process/scratch';
import type { Attachment } from '../judge/expected';
import type { CompilerFlags } from '../judge/transcript/settings';
import type { BuildTools } from './build-tools';
import type { Built, BuiltProgram } from '../execute/built-program';
import { buildByCommands, toolsOf, type Commands } from './commands/by-commands';
import { filesUsedBy } from './entry-point';
import { BuildError, type Language, type Project } from './language';
import { languageOf, withPlainExtension } from './languages';
import { heedShortages, requireRoom } from './machine/shortages';
import { proveSample, proveTool, sampleFor } from './machine/samples';
import { solutionOf, sourcesAmong, type Solution } from './solution';
import { literalsOf, type Literal } from '../judge/source-text';
import { builtProgram } from './start-runnable';
import { addAliases, folderForProvided, workingFolderOf, type Tree } from './working-copy';
import { sourceOf } from '../judge/source';

/** One way to make a program of a solution. */
export interface BuildPlan {
  /** The student's file that starts the program, or that the driver is built around. */
  file: string;
  /** The provided file that starts the program, if one does. */
  driver?: string | undefined;
  /** The suite's own, which take the place of a known language. */
  commands?: Commands;
  provide: readonly Attachment[];
  compilerFlags: CompilerFlags;
  /** What the cases type and give as arguments, which may name files. */
  mentioned: readonly string[];
}

/** Builds a copy of the solution. It throws for a fault of the machine. */
export async function buildSolution(
  solution: Solution,
  plan: BuildPlan,
  tools: BuildTools,
): Promise<Built> {
  if (!tools.provesMachine) return buildCopy(solution, plan, tools);
  const { commands } = plan;
  const [, file, source] = sampleFor(commands ? '.' : plan.file);
  const prove = async (): Promise<void> => {
    requireRoom();
    if (commands) for (const tool of toolsOf(commands, tools)) await proveTool(tool, tools);
    else {
      const sample = solutionOf(new Map([[file, Buffer.from(source)]]));
      const plain = { file, provide: [], compilerFlags: {}, mentioned: [] };
      await proveSample(await buildCopy(sample, plain, tools), file, tools);
    }
  };
  await tools.once(`proof ${JSON.stringify(commands ?? file)}`, prove);
  return heedShortages(() => buildCopy(solution, plan, tools), prove);
}

async function buildCopy(solution: Solution, plan: BuildPlan, tools: BuildTools): Promise<Built> {
  // Archives and browsers forget which files may be run, so for a suite's own commands all may.
  const home = new Scratch(tools.isolation.user, plan.commands && 0o755);
  try {
    return await (plan.commands
      ? buildByCommands(solution, { ...plan.commands, provide: plan.provide }, home, tools)
      : buildInLanguage(solution, plan, home, tools));
  } catch (error) {
    home.remove();
    if (!(error instanceof BuildError)) throw error;
    const detail = error.detail.trim();
    return { hint: error.message, ...(detail && { detail }) };
  }
}

async function buildInLanguage(
  solution: Solution,
  plan: BuildPlan,
  home: Scratch,
  tools: BuildTools,
): Promise<BuiltProgram> {
  const language = languageOf(plan.file) as Language;
  const project = layOut(solution, plan, home);
  const { files, sources, provided, entry } = project;
  const codeIn = (names: readonly string[]): Map<string, string> =>
    new Map([...sources].filter(([name]) => names.includes(name) && !provided.has(name)));
  const literalsIn = (code: Map<string, string>): Literal[] =>
    [...code].flatMap(([name, text]) => literalsOf(text, name, language.traits.syntax));

  const imported = [entry, plan.file].flatMap((name) => filesUsedBy(name, sources));
  const paths = [...literalsIn(codeIn(imported)).map(({ text }) => text), ...plan.mentioned].filter(
    (text) => text.length < 200 && !/[\0\n]/.test(text),
  );
  const cwd = workingFolderOf(entry, files, paths);
  for (const folder of new Set([cwd, posix.dirname(entry)])) addAliases(files, folder, paths);

  const runnable = await language.build(project, tools);
  const own = codeIn(runnable.used ?? imported);
  return builtProgram(runnable, { files, cwd, entry, home }, tools, sourceOf(own, language.traits));
}

/** The student's files, with the instructor's in place of their copies. */
function layOut(solution: Solution, plan: BuildPlan, home: Scratch): Project & { files: Tree } {
  const { file, driver, provide, compilerFlags } = plan;
  const folder = folderForProvided(provide, file, [...solution.files.keys()]);
  const given = provide.map(
    ({ name, bytes }) => [posix.join(folder, name), Buffer.from(bytes)] as const,
  );
  const isReplaced = (path: string): boolean =>
    provide.some(({ name }) => `/${withPlainExtension(path)}`.endsWith(`/${name}`));
  const own = [...solution.sources].filter(([name]) => !isReplaced(name));
  const sources = new Map(
    [...own, ...sourcesAmong(given)].filter(([name]) => languageOf(name) === languageOf(file)),
  );
  const kept = [...solution.files].filter(([name]) => !isReplaced(name));
  return {
    // Every compiler gets UTF-8 and LF.
    files: new Map<string, string | Buffer>([...kept, ...given, ...sources]),
    sources,
    provided: new Set(given.map(([name]) => name)),
    entry: driver ? posix.join(folder, driver) : file,
    compilerFlags,
    home,
  };
}
