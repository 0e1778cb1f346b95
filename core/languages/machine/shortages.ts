import { statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { MIB } from '../../support/sizes';
import { UsageError } from '../../support/usage-error';
import type { Built } from '../../execute/built-program';

const LEAST_ROOM = 16 * MIB;
const SHORTAGE =
  /Resource temporarily unavailable|unable to create.*thread|can't start new thread|No space left|Disk quota|Cannot allocate|Cannot fork/;

/** Whether a program's complaint may be about the machine. */
export function isShortOfResources(complaint: string): boolean {
  return SHORTAGE.test(complaint);
}

/**
 * Where a build or a run complains of a shortage, `prove` must show again that the machine works:
 * a disk may fill up halfway through a class.
 */
export async function heedShortages(
  build: () => Promise<Built>,
  prove: () => Promise<void>,
): Promise<Built> {
  let built = await build();
  if ('hint' in built && isShortOfResources(built.detail ?? '')) built = await prove().then(build);
  if ('hint' in built) return built;
  const suspectMachine = async (complaint: string): Promise<void> =>
    isShortOfResources(complaint) ? prove() : requireRoom();
  const withoutShortcut = built.withoutShortcut && { ...built.withoutShortcut, suspectMachine };
  return { ...built, suspectMachine, withoutShortcut };
}

export function requireRoom(): void {
  const { bavail, bsize, blocks } = statfsSync(tmpdir());
  if (blocks > 0 && bavail * bsize < LEAST_ROOM)
    throw new UsageError(
      `The disk of ${tmpdir()} is full, with under ${LEAST_ROOM / MIB} MiB left. Free some space, or set TMPDIR to another folder.`,
    );
}
