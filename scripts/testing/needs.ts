import { spawnSync } from 'node:child_process';
import { test } from '@jest/globals';
import { findTool } from '../../core/execute/process/find-tool';

const PROBES: Record<string, () => boolean> = {
  linux: () => process.platform === 'linux',
  root: () => process.getuid?.() === 0,
  bwrap: () => spawnSync('bwrap', ['--unshare-all', '--ro-bind', '/', '/', 'true']).status === 0,
};

const known = new Map<string, boolean>();

function isMissing(need: string): boolean {
  if (!known.has(need)) {
    known.set(need, PROBES[need]?.() ?? findTool([need]) !== undefined);
    if (!known.get(need)) process.stderr.write(`Skipping the tests that need ${need}.\n`);
  }
  return !known.get(need);
}

/** `test` where these tools work; elsewhere `test.skip`, and a line that says so. */
export function testWith(...needs: string[]): typeof test | typeof test.skip {
  return needs.some(isMissing) ? test.skip : test;
}

/** What it takes to build these files. */
export function toolsFor(...files: string[]): string[] {
  const tools = { java: 'javac', cpp: 'g++', c: 'gcc', py: 'python3' };
  return Object.entries(tools).flatMap(([extension, tool]) =>
    files.some((file) => file.toLowerCase().endsWith(`.${extension}`)) ? [tool] : [],
  );
}
