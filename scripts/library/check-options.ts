import type { CheckOptions } from '../../core/check/check';
import { suggest } from '../../core/support/suggest';
import { UsageError } from '../../core/support/usage-error';
import { SETTING_NAMES, settingsIn } from '../../core/suite/settings';
import { checkSettings } from '../../core/suite/settings-file';

const KNOWN = [
  ...SETTING_NAMES,
  ...(['solution', 'command', 'fresh', 'includeReplica'] as const),
  ...(['inProcess', 'jobs', 'shard', 'onProgress'] as const),
] satisfies (keyof CheckOptions)[];

/** For callers in plain JavaScript, where a mistyped option would silently do nothing. */
export function checkOptions(options: CheckOptions, where: string): void {
  const unknown = Object.keys(options).find((name) => !KNOWN.some((known) => known === name));
  if (unknown)
    throw new UsageError(`${where}: unknown option "${unknown}". ${suggest(unknown, KNOWN)}`);
  checkSettings(settingsIn(options), where);
}
