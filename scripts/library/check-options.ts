import type { CheckOptions } from '../../core/check/check';
import { REQUIREMENTS, type Requirement } from '../../core/judge/transcript/settings';
import { checkKeys } from '../../core/suite/settings-file';
import { UsageError } from '../../core/support/usage-error';

const ANYTHING: Requirement = () => undefined;
const OTHERS = [
  'solution',
  'command',
  'program',
  'fresh',
  'stopEarly',
  'includeReplica',
  'inProcess',
  'jobs',
  'verbose',
  'onProgress',
] satisfies (keyof CheckOptions)[];

const shard: Requirement = (value) => {
  const { index = 0, count = 0 } = (value ?? {}) as Partial<NonNullable<CheckOptions['shard']>>;
  const isValid = [index, count].every(Number.isInteger) && index >= 1 && index <= count;
  return isValid ? undefined : 'like { index: 2, count: 4 }, with an index from 1 to the count';
};

/** For callers in plain JavaScript, where a mistyped option would silently do nothing. */
export function checkOptions(options: CheckOptions, where: string): void {
  const others = Object.fromEntries(OTHERS.map((name) => [name, ANYTHING]));
  checkKeys(options, { ...REQUIREMENTS, ...others, shard }, where, 'option');
  if (options.program && (options.solution ?? options.command))
    throw new UsageError(`${where}: give one of program, solution and command.`);
}
