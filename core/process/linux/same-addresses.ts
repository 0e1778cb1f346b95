import { spawnSync } from 'node:child_process';
import { findTool } from '../find-tool';
import { NOBODY } from '../isolation';

let prefix: string[] | undefined;

/**
 * Words that turn off address randomisation for the command after them, where the system allows it.
 * An unset variable in C, and the order of a Python set of objects, then repeat from run to run.
 */
export function sameAddresses(): string[] {
  if (prefix) return prefix;
  const setarch = process.platform === 'linux' && findTool(['/usr/bin/setarch'], NOBODY);
  const works = setarch && spawnSync(setarch, ['-R', '/bin/true']).status === 0;
  return (prefix = works ? [setarch, '-R'] : []);
}
