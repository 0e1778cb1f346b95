import { spawnSync } from 'node:child_process';
import { lazy } from '../../../support/lazy';

const SETARCH = '/usr/bin/setarch';

/**
 * Words that turn off address randomisation for the command after them, where the system allows it.
 * The value of a variable that was never set, and any order by address, then repeat from run to run.
 */
export const sameAddresses = lazy((): string[] =>
  process.platform === 'linux' && spawnSync(SETARCH, ['-R', '/bin/true']).status === 0
    ? [SETARCH, '-R']
    : [],
);
