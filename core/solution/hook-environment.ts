import { createHash } from 'node:crypto';
import type { Launch } from './built-program';

/** Where a seed's stream starts. Stored goldens depend on it, so it never changes. */
export function streamOf(seed: string): string {
  return String(createHash('sha256').update(seed).digest().readUInt32BE(0));
}

/** What tells our hooks of a case. `GOLDENRUN_SEED` is for the program itself. */
export function hookEnvironment(launch: Launch, isHeeded: boolean): Record<string, string> {
  const { seed, isBulk } = launch;
  return {
    ...(seed !== undefined && { GOLDENRUN_SEED: seed, GOLDENRUN_STREAM: streamOf(seed) }),
    ...(isHeeded && { GOLDENRUN_TURNS: '1' }),
    ...(isBulk && { GOLDENRUN_BULK: '1' }),
  };
}
