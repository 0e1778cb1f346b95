import { existsSync } from 'node:fs';
import { UsageError } from '../support/usage-error';
import { ordinaryEnvironment } from '../process/environment';
import { findTool } from '../process/find-tool';
import { startProcess } from '../process/start-process';
import type { BuiltProgram } from '../process/running';

/** Runs `words` as they are, in the current folder. */
export function commandTarget(words: readonly string[]): BuiltProgram {
  return {
    start({ args, seed, memoryLimit }, listener) {
      // AddressSanitizer would otherwise refuse to start under stdbuf.
      const env = {
        ...ordinaryEnvironment(),
        GOLDENRUN_SEED: seed,
        ASAN_OPTIONS: 'verify_asan_link_order=0',
      };
      return startProcess({ words: [...words, ...args], env }, memoryLimit, listener);
    },
  };
}

/** A user's `-- COMMAND`, made to show its prompts as it would at a keyboard. */
export function userCommandTarget(words: readonly string[]): BuiltProgram {
  const [name = ''] = words;
  if (!findTool([name])) {
    const fix = existsSync(name)
      ? `For a source file, write --solution ${name}. A program needs a path such as ./NAME and the right to run.`
      : 'Check its spelling and your PATH.';
    throw new UsageError(`Cannot run "${name}": there is no such command. ${fix}`);
  }
  // Through a pipe, C holds a prompt back unless its output is unbuffered.
  const stdbuf = process.platform === 'linux' ? findTool(['stdbuf']) : undefined;
  return commandTarget(stdbuf ? [stdbuf, '-o0', ...words] : words);
}
