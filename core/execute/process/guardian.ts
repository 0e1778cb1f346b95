import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';

/** Every child inherits this, so that one that leaves its process group can still be found. */
export const MARKER = { GOLDENRUN_RUN: `${process.pid}-${Math.random().toString(36).slice(2)}` };

/**
 * Each line is a folder to remove or the process groups to kill. When its input closes, we have
 * ended. On Linux, a child that left its group is still known by the marker in its environment.
 */
const SCRIPT = `
while IFS= read -r line; do
  case $line in /*) folder=$line ;; *) groups=$line ;; esac
done
for group in $groups; do kill -9 "-$group"; done
for found in $(grep -lF -e "$0" /proc/[0-9]*/environ); do
  found=\${found#/proc/}
  kill -9 "\${found%/*}"
done
[ -d "$folder" ] && { chmod -R u+rwx "$folder"; rm -rf "$folder"; }`;

const groups = new Set<number>();
let guardian: Socket | undefined;

/** Has a process group killed even if we are, by SIGKILL. The returned function calls that off. */
export function guardGroup(pid: number): () => void {
  groups.add(pid);
  tellGuardian([...groups].join(' '));
  return () => {
    groups.delete(pid);
    tellGuardian([...groups].join(' '));
  };
}

export function guardFolder(path: string): void {
  if (!path.includes('\n')) tellGuardian(path);
}

/** On Windows, Node's own job object ends our children with us. */
function tellGuardian(line: string): void {
  if (process.platform === 'win32') return;
  if (!guardian) {
    const child = spawn('/bin/sh', ['-c', SCRIPT, MARKER.GOLDENRUN_RUN], {
      stdio: ['pipe', 'ignore', 'ignore'],
      env: { PATH: '/usr/bin:/bin' },
      detached: true,
      cwd: '/',
    });
    child.on('error', () => undefined).unref();
    guardian = (child.stdin as Socket).on('error', () => undefined).unref();
  }
  guardian.write(`${line}\n`);
}
