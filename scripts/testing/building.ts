import { openSandbox } from '../../core/execute/process/linux/sandbox';
import { converse } from '../../core/execute/dialogue/converse';
import type { Run } from '../../core/judge/run';
import { buildSolution } from '../../core/languages/build';
import { BuildTools } from '../../core/languages/build-tools';
import type { BuiltProgram } from '../../core/execute/built-program';
import { solutionOf } from '../../core/languages/solution';
import { DEFAULT_LIMITS } from '../../core/judge/transcript/settings';
import { lazy } from '../../core/support/lazy';
import type { FolderContents } from './folders';

const built: BuiltProgram[] = [];
const tools = lazy(() => new BuildTools({ isolation: openSandbox([]), provesMachine: true }));

/** Builds as `grade` does, in the sandbox. The first file starts the program. */
export async function buildToGrade(files: FolderContents): Promise<BuiltProgram> {
  const bytes = Object.entries(files).map(([name, text]) => [name, Buffer.from(text)] as const);
  const plan = { file: bytes[0]?.[0] ?? '', provide: [], compilerFlags: {}, mentioned: [] };
  const program = await buildSolution(solutionOf(new Map(bytes)), plan, tools());
  if ('hint' in program) throw new Error(`${program.hint}\n${program.detail}`);
  built.push(program);
  return program;
}

export function closeBuilds(): void {
  if (built.length > 0) for (const each of [...built.splice(0), tools()]) each.close?.();
}

/** One run, with no second look: that would hide a shortcut's fault. */
export function runOnce(program: BuiltProgram, lines: string[], seed?: string): Promise<Run> {
  return converse(program, {
    seed,
    feed: 'turns',
    settings: { ...DEFAULT_LIMITS, timeout: 120 },
    typist: {
      allLines: () => lines,
      progress: () => 'unknown',
      next: ({ inputs }) => lines[inputs.length],
    },
  });
}
