import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { toolsNamed } from '../../execute/process/find-tool';
import { Scratch } from '../../execute/process/scratch';
import { startProcess } from '../../execute/process/start-process';
import { WorkingFolder } from '../../execute/process/working-folder';
import { UsageError } from '../../support/usage-error';
import type { BuiltProgram } from '../../execute/built-program';
import { ordinaryEnvironment } from '../environment';
import { COMMAND_SOURCE } from './source';

const STDBUF = '/usr/bin/stdbuf';

/** Runs `words` as they are, in the current folder. A case with files gets a folder of its own. */
export function commandProgram(words: readonly string[]): BuiltProgram {
  return {
    source: COMMAND_SOURCE,
    async start({ args, seed, files, writes, mergesStderr, env: added }, listener) {
      const env = { ...ordinaryEnvironment(), GOLDENRUN_SEED: seed, ...added };
      const command = { words: [...words, ...args], env, mergesStderr };
      if (files.length + writes.length === 0) return startProcess(command, listener);

      const scratch = new Scratch();
      const cwd = scratch.folder(files.map(({ name, bytes }) => [name, bytes])).path;
      const isLeftBehind = (word: string, index: number): boolean =>
        (index === 0 ? /[\\/]/.test(word) : /[.\\/]/.test(word)) &&
        existsSync(word) &&
        ![...files, ...writes].some(({ name }) => name === word);
      const moved = words.map((word, index) => (isLeftBehind(word, index) ? resolve(word) : word));
      // Windows looks for a command in the current folder too, and adds its ending.
      if (process.platform === 'win32') moved[0] = toolsNamed(words[0] ?? '')[0] ?? words[0] ?? '';
      const folder = new WorkingFolder(cwd, '.');
      const running = await startProcess(
        { ...command, words: [...moved, ...args], cwd, env: { CLASSPATH: resolve(), ...env } },
        listener,
      );
      return { ...running, folder, finish: () => running.finish().finally(() => scratch.remove()) };
    },
  };
}

/** A user's `-- COMMAND`, made to show its prompts as it would at a keyboard. */
export function userCommandProgram(words: readonly string[]): BuiltProgram {
  const [name = ''] = words;
  if (toolsNamed(name).length === 0) {
    const fix = existsSync(name)
      ? `For a source file, write --solution ${name}. A program needs a path such as ./NAME and the right to run.`
      : 'Check its spelling and your PATH.';
    throw new UsageError(`Cannot run "${name}": there is no such command. ${fix}`);
  }
  return commandProgram(unbuffer(words));
}

/** Through a pipe, the C library holds a prompt back unless its output is unbuffered. */
export function unbuffer(words: readonly string[]): string[] {
  const hasTool = process.platform === 'linux' && existsSync(STDBUF);
  return hasTool ? [STDBUF, '-o0', ...words] : [...words];
}
