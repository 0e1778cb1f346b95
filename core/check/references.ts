import { dirname } from 'node:path';
import { UsageError } from '../support/usage-error';
import type { Golden } from '../judge/golden';
import type { LoadedProgram } from '../judge/case';

/** Finds a bundled program by name, or an instructor's by its path from `folder`. */
export type LoadProgram = (name: string, folder: string) => Promise<LoadedProgram>;

/** The program that a golden names, if it names one. */
export async function loadReference(
  golden: Golden,
  load: LoadProgram,
): Promise<LoadedProgram | undefined> {
  if (golden.meta.program === undefined) return undefined;
  try {
    return await load(golden.meta.program, dirname(golden.file));
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    throw new UsageError(`${golden.label}:${golden.keyLines?.program}: ${error.message}`);
  }
}
