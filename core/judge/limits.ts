// The limits that no setting changes.
import { MIB } from '../support/sizes';

/** The seconds for which a program may sleep between two typed lines. */
export function sleepLimit(timeout: number): number {
  return 3 * timeout + 5;
}

export const MOST_WRITTEN_BYTES = 128 * MIB;
