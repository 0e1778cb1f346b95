import { posix } from 'node:path';
import { Scratch } from '../execute/process/scratch';
import type { Attachment } from '../judge/expected';
import type { CompilerFlags } from '../judge/transcript/settings';
import type { BuildTools } from './build-tools';
import type { Built, BuiltProgram } from '../execute/built-program';
import { buildByCommands, toolsOf, type Commands } from './commands/by-commands';
import { filesUsedBy } from './entry-point';
import { BuildError, type Language, type Project, type Sample } from './language';
import { languageOf, withPlainExtension } from './languages';
import { heedShortages, requireRoom } from './machine/shortages';
import { proveSample, proveTool } from './machine/samples';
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
  const prove = (): Promise<void> => proveTools(plan, tools);
  const build = (): Promise<Built> => buildCopy(solution, plan, tools);
  const proveOnce = (): Promise<void> =>
    tools.once(`proof ${toolKeysOf(plan, tools).join()}`, prove);

  if (tools.provesMachine) await proveOnce();
  const built = await (tools.provesMachine ? heedShortages(build, prove) : build());
  if (!('hint' in built) || built.detail === undefined) return built;

  // Syntax that is newer than the tool looks like a slip, so the tool is named.
  await proveOnce();
  const versions = toolKeysOf(plan, tools).flatMap((key) => tools.versions.get(key) ?? []);
  if (versions.length === 0) return built;
  return { ...built, hint: `${built.hint} It was tried with ${versions.join(' and ')}.` };
}

/** Throws unless the tools of this plan work, and notes their versions. */
async function proveTools(plan: BuildPlan, tools: BuildTools): Promise<void> {
  requireRoom();
  if (plan.commands) {
    for (const tool of toolsOf(plan.commands, tools)) await proveTool(tool, tools);
    return;
  }
  const { file, text } = sampleFor(plan);
  const sample = solutionOf(new Map([[file, Buffer.from(text)]]));
  const plain = { file, provide: [], compilerFlags: {}, mentioned: [] };
  await proveSample(await buildCopy(sample, plain, tools), file, tools);
}

/** The keys of the plan's tools in `tools.versions`. */
function toolKeysOf(plan: BuildPlan, tools: BuildTools): string[] {
  if (!plan.commands) return [sampleFor(plan).file];
  return [...new Set(toolsOf(plan.commands, tools).map(({ path }) => path))];
}

function sampleFor({ file }: BuildPlan): Sample {
  return (languageOf(file) as Language).sampleFor(file);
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
