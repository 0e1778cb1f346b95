import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import type { Command } from '../isolation';
import { startGroup, type ProcessGroup } from '../process-group';

export interface MergedGroup extends ProcessGroup {
  /** Stands in for the child's stdout. */
  output?: Socket;
}

/** Starts a command with one pipe for stdout and stderr, which Node cannot give by itself. */
export async function startMerged(command: Command): Promise<MergedGroup> {
  if (process.platform !== 'win32') {
    const words = ['/bin/sh', '-c', 'exec "$@" 2>&1', 'sh', ...command.words];
    return startGroup({ ...command, words }, 'pipe');
  }
  // cmd.exe has no exec: it would read the arguments anew, and be measured in the program's place.
  const path = `\\\\.\\pipe\\goldenrun-${randomUUID()}`;
  const server = createServer().listen(path);
  await once(server, 'listening');
  const fd = openSync(path, 'r+');
  try {
    const [output] = (await once(server, 'connection')) as [Socket];
    return { ...(await startGroup(command, ['pipe', fd, fd])), output };
  } finally {
    closeSync(fd);
    server.close();
  }
}
