import { canListChildren, usageUnder } from './linux/proc';
import { pollUsage } from './portable/usage';
import type { Usage } from './running';

/** Gives a function that tells what a process and its descendants use. */
export function watchUsage(pid: number): () => Usage | undefined {
  return canListChildren() ? () => usageUnder(pid) : pollUsage(pid);
}
