import { hasCrashed } from '../../compare/crashed';
import { exitsRight } from '../../compare/verdict';
import { crashOf } from '../../explain/crash';
import { limitCause, SHOULD_WAIT } from '../../explain/ending';
import { unwritten } from '../../explain/written-files';
import type { Run } from '../../run/run';
import { MIB } from '../../support/text-file';
import { MAX_GOLDEN_BYTES } from '../../suite/golden';
import type { CaseSettings } from '../../suite/settings';

/** Whether the input ran out and the program then failed, in a case that does not mean to test that. */
export function wasCutShort(run: Run, settings: CaseSettings): boolean {
  return run.starvedAt !== undefined && !settings.end && !exitsRight(settings, run);
}

/** Why a run must not become the golden `text`, if it must not. */
export function unfitToKeep(run: Run, text: string, settings: CaseSettings): string | undefined {
  const accident =
    limitCause(run, settings) ??
    (hasCrashed(run, settings) && crashOf({ run, rules: settings, code: undefined }));
  if (accident) return [accident.hint, run.stderr.trim()].filter(Boolean).join('\n');
  for (const [name, file] of Object.entries(run.written ?? {}))
    if ('problem' in file) return unwritten(name, file.problem).hint;
  if (settings.end === 'waiting' && !run.endedWaiting) return SHOULD_WAIT;
  if (/\p{Cs}/u.test(run.output))
    return 'The program printed bytes that are not UTF-8, which a golden cannot hold.';
  if (Buffer.byteLength(text) > MAX_GOLDEN_BYTES)
    return `A golden may be at most ${MAX_GOLDEN_BYTES / MIB} MiB.`;
  return undefined;
}
