import { crashOf } from '../judge/causes/crash';
import { limitCause } from '../judge/causes/ending';
import type { Run } from '../run/run';
import { MIB } from '../support/text-file';
import { MAX_GOLDEN_BYTES } from '../suite/golden';
import type { Limits } from '../suite/settings';

/** Why a run must not become the golden `text`, if it must not. */
export function unfitToKeep(run: Run, text: string, limits: Limits): string | undefined {
  const accident = limitCause(run, limits) ?? (run.exitCode === 0 ? undefined : crashOf(run));
  if (accident) return [accident.hint, run.stderr.trim()].filter(Boolean).join('\n');
  if (/\p{Cs}/u.test(run.output))
    return 'The program printed bytes that are not UTF-8, which a golden cannot hold.';
  if (Buffer.byteLength(text) > MAX_GOLDEN_BYTES)
    return `A golden may be at most ${MAX_GOLDEN_BYTES / MIB} MiB.`;
  return undefined;
}
