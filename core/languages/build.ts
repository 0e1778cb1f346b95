import { posix } from 'node:path';
import { Scratch } from '../execute/process/scratch';
import type { BuildTools } from './build-tools';
import type { Built, BuiltProgram } from '../execute/built-program';
import { buildByCommands, toolsOf } from './commands/by-commands';
import { BuildError, type Language, type Sample } from './language';
import { languageOf } from './languages';
import { heedShortages, requireRoom } from './machine/shortages';
import { proveSample, proveTool } from './machine/proof';
import { solutionOf, type Solution } from './solution';
import { makeProgram } from './start-runnable';
import { layOut, type BuildPlan } from './lay-out';
import { encodingOf } from '../support/text';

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
  const { files, cwd, ...laidOut } = layOut(solution, plan);
  const { sources, provided, entry } = laidOut;
  const buffers = new Map([...files].map(([name, content]) => [name, asBuffer(content)]));
  const { compilerFlags } = plan;
  const project = { files: buffers, sources, provided, entry, compilerFlags, home };
  const runnable = await language.build(project, tools).catch((error: unknown) => {
    throw error instanceof BuildError ? blameEncoding(error, solution) : error;
  });
  const source = laidOut.sourceFor(runnable.used);
  return makeProgram(runnable, { files: buffers, cwd, entry, home }, tools, source);
}

function asBuffer(content: string | Uint8Array): string | Buffer {
  if (typeof content === 'string') return content;
  return Buffer.from(content.buffer, content.byteOffset, content.byteLength);
}

/** A name in Korean, read as Windows-1252, is full of signs that no compiler takes. */
function blameEncoding(error: BuildError, { files }: Solution): BuildError {
  const isMisread = ([name, bytes]: [string, Buffer]): boolean =>
    languageOf(name) !== undefined &&
    error.detail.includes(posix.basename(name)) &&
    encodingOf(bytes) === 'windows-1252';
  const [name] = [...files].find(isMisread) ?? [];
  if (!name || !/[\x80-\xff]|\\u00[89a-f]|stray|U\+00[89A-F]/.test(error.detail)) return error;
  const advice = `${name} is not saved as UTF-8, so its letters outside English may be misread. Save it in the encoding UTF-8.`;
  return new BuildError(error.detail, `${error.message} ${advice}`);
}
