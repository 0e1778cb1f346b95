import type { CheckOptions } from '../../core/check/check';
import { REQUIREMENTS, type Requirement } from '../../core/judge/transcript/settings';
import { checkKeys } from '../../core/suite/settings-file';

const ANYTHING: Requirement = () => undefined;
const OTHERS = [
  'solution',
  'command',
  'fresh',
  'stopEarly',
  'includeReplica',
  'inProcess',
  'jobs',
  'shard',
  'verbose',
  'onProgress',
] satisfies (keyof CheckOptions)[];

/** For callers in plain JavaScript, where a mistyped option would silently do nothing. */
export function checkOptions(options: CheckOptions, where: string): void {
  checkKeys(
    options,
    { ...REQUIREMENTS, ...Object.fromEntries(OTHERS.map((name) => [name, ANYTHING])) },
    where,
    'option',
  );
}
