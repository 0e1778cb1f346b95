import { createHash } from 'node:crypto';
import type { Launch } from './built-program';

/** Where a seed's stream starts. Stored goldens depend on it, so it never changes. */
export function streamOf(seed: string): number {
  return createHash('sha256').update(seed).digest().readUInt32BE(0);
}

/** What tells our hooks of a case. `GOLDENRUN_SEED` is for the program itself. */
export function hookEnvironment({ seed }: Launch, isHeeded: boolean): Record<string, string> {
  return {
    ...(seed !== undefined && { GOLDENRUN_SEED: seed, GOLDENRUN_STREAM: String(streamOf(seed)) }),
    ...(isHeeded && { GOLDENRUN_TURNS: '1' }),
  };
}
