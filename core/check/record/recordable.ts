import { hasCrashed } from '../../judge/compare/crashed';
import { exitsRight } from '../../judge/compare/verdict';
import { describeCrash } from '../../judge/explain/crash';
import { limitCause, SHOULD_WAIT } from '../../judge/explain/ending';
import { unwritten } from '../../judge/explain/written-files';
import type { Run } from '../../judge/run';
import { MIB } from '../../support/sizes';
import { MAX_GOLDEN_BYTES } from '../../suite/golden';
import type { CaseSettings } from '../../judge/transcript/settings';
import { COMMAND_SOURCE } from '../../languages/commands/source';

/** Whether the input ran out and the program then failed, in a case that does not mean to test that. */
export function wasCutShort(run: Run, settings: CaseSettings): boolean {
  return run.starvedAt !== undefined && !settings.end && !exitsRight(settings, run);
}

/** Why a run must not become the golden `text`, if it must not. */
export function unfitToKeep(run: Run, text: string, settings: CaseSettings): string | undefined {
  const accident =
    limitCause(run, settings) ?? (hasCrashed(run) && describeCrash(run, settings, COMMAND_SOURCE));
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
