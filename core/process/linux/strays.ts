import { readdirSync } from 'node:fs';
import { deferCleanup } from '../cleanup';
import { MARKER } from '../environment';
import { readProc } from './proc';

let isArranged = false;

/** A child that starts its own session escapes its group's death, but still carries our marker. */
export function killStraysAtExit(): void {
  if (isArranged || process.platform !== 'linux') return;
  isArranged = true;
  deferCleanup(() => {
    for (const pid of readdirSync('/proc').filter((name) => /^\d+$/.test(name))) {
      if (!readProc(`/proc/${pid}/environ`)?.includes(`=${MARKER.GOLDENRUN_RUN}\0`)) continue;
      try {
        process.kill(Number(pid), 'SIGKILL');
      } catch {
        // It has just ended.
      }
    }
  });
}
