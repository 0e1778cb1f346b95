import { accessSync, constants } from 'node:fs';
import { tmpdir } from 'node:os';
import { isAbsolute } from 'node:path';
import type { Exit } from '../../judge/run';
import { Scratch } from '../../execute/process/scratch';
import { DEFAULT_LIMITS } from '../../judge/transcript/settings';
import { UsageError } from '../../support/usage-error';
import { BUILD_SECONDS, BuildTools } from '../build-tools';
import type { Built, Launch } from '../../execute/built-program';
import type { Tool } from './installation';
import { languageOf } from '../languages';

const NO_INPUT: Launch = {
  args: [],
  files: [],
  writes: [],
  seed: undefined,
  memoryLimit: DEFAULT_LIMITS.memoryLimit,
  mergesStderr: false,
  isWatched: false,
  isBulk: false,
};
const NO_EXECUTION = `${tmpdir()} may allow no execution. Set TMPDIR to a folder that does.`;

/** The versions of the tools that built these files. */
export function versionsFor(files: Iterable<string>, { versions }: BuildTools): string[] {
  const samples = Array.from(files, (name) => languageOf(name)?.sampleFor(name).file);
  return [...versions].flatMap(([by, version]) =>
    isAbsolute(by) || samples.includes(by) ? version : [],
  );
}

/** Runs a sample that was built, and notes the version that it prints. */
export async function proveSample(sample: Built, file: string, tools: BuildTools): Promise<void> {
  const fault = (said = ''): UsageError =>
    new UsageError(
      `This machine fails on ${file}, a small correct program: ${oneLine(said)}${/Permission denied/.test(said) ? `. ${NO_EXECUTION}` : ''}`,
    );
  if ('hint' in sample) throw fault(sample.detail);
  let stdout = '';
  let stderr = '';
  let ended: (ending: Exit) => void = () => undefined;
  const end = new Promise<Exit>((resolve) => (ended = resolve));
  const started = await sample.start(NO_INPUT, {
    stdout: (bytes) => (stdout += bytes),
    stderr: (bytes) => (stderr += bytes),
    changed: () => undefined,
    ended,
  });
  const timer = setTimeout(ended, BUILD_SECONDS * 1000, { signal: 'it does not end.' });
  const { exitCode, signal } = await end;
  clearTimeout(timer);
  await started.finish(false);
  sample.close?.();
  if (exitCode !== 0 || !stdout) throw fault(stderr || signal);
  tools.versions.set(file, stdout.trim());
}

/** For a tool of `build` or `run`: if `go version` works outside the sandbox, it must work inside. */
export async function proveTool({ path, readable }: Tool, tools: BuildTools): Promise<void> {
  const scratch = new Scratch(tools.isolation.user, 0o755);
  try {
    accessSync(`${scratch.folder([['a', '']]).path}/a`, constants.X_OK);
  } catch {
    throw new UsageError(NO_EXECUTION);
  }
  const folder = scratch.folder().path;
  for (const word of ['--version', 'version']) {
    const { isDone, printed } = await tools.step([path, word], folder, readable);
    const version = /^.*\d\.\d.*/m.exec(printed)?.[0] ?? path;
    if (isDone) return void tools.versions.set(path, version.slice(0, 100));
    if ((await new BuildTools().step([path, word], folder, [])).isDone)
      throw new UsageError(
        `${path} does not work in isolation: ${oneLine(printed)}. If it is a version manager's link, put the folder of the real tool first on your PATH.`,
      );
  }
}

function oneLine(said: string): string {
  return said.trim().replace(/\s+/g, ' ').slice(0, 500);
}
