import { spawn } from 'node:child_process';
import { closeSync, constants, fchmodSync, openSync } from 'node:fs';
import { lazy } from '../../../support/lazy';
import type { Command } from '../isolation';
import { startGroup, type ProcessGroup } from '../process-group';
import type { Listener, Running } from '../running';
import { watchUsage } from '../usage';
import { InputPipe, OutputPipe, reopen } from './pipe-ends';
import { watchActivity } from './waiting';

const { O_NONBLOCK, O_RDONLY, O_WRONLY } = constants;

/** Holds three pipes as descriptors 4, 5 and 6, tells its process id, and waits to be let go. */
const PIPE_HOLDER = `exec 3<&0; : | { : | { : | sh -c 'echo $$; read done <&3' 6<&0; } 5<&0; } 4<&0`;

const spare: Pipes[] = [];
let isPossible = process.platform === 'linux';

/**
 * Real pipes for a child's three streams. What Node calls a pipe is a socket, on which a program
 * cannot open /dev/stdin. Node cannot make a real one, so a shell does, and they are reused.
 */
export class Pipes {
  private constructor(
    private readonly stdin: InputPipe,
    private readonly stdout: OutputPipe,
    private readonly stderr: OutputPipe,
  ) {}

  /** Undefined where /proc does not allow it. */
  static async acquire(): Promise<Pipes | undefined> {
    if (spare.length > 0 || !isPossible) return spare.pop();
    const holder = spawn('/bin/sh', ['-c', PIPE_HOLDER], {
      stdio: ['pipe', 'pipe', 'ignore'],
      env: { PATH: '/usr/bin:/bin' },
    });
    try {
      const pid = await new Promise((resolve, reject) => {
        holder.stdout.once('data', (text) => resolve(Number(text)));
        holder.once('error', reject).once('close', reject);
      });
      const take = (fd: number): number => {
        const ours = openSync(`/proc/${pid}/fd/${fd}`, O_RDONLY | O_NONBLOCK);
        // So that a program run as another user may open /dev/stdin too.
        fchmodSync(ours, 0o666);
        return ours;
      };
      return new Pipes(new InputPipe(take(6)), new OutputPipe(take(4)), new OutputPipe(take(5)));
    } catch {
      isPossible = false;
      return undefined;
    } finally {
      holder.stdin.destroy();
    }
  }

  /** Readies the pipes for one run. */
  connect(listener: Pick<Listener, 'stdout' | 'stderr'>): void {
    this.stdin.open();
    this.stdout.listen((bytes) => listener.stdout(bytes));
    this.stderr.listen((bytes) => listener.stderr(bytes));
  }

  /** Starts a command on the other ends. `stop` kills it, and only then frees the pipes. */
  async start(
    command: Command,
    ...more: 'pipe'[]
  ): Promise<ProcessGroup & { stop(): Promise<void> }> {
    const ends = [
      reopen(this.stdin.fd, O_RDONLY),
      reopen(this.stdout.fd, O_WRONLY),
      reopen((command.mergesStderr ? this.stdout : this.stderr).fd, O_WRONLY),
    ];
    const starting = startGroup(command, [...ends, ...more]);
    for (const fd of ends) closeSync(fd);
    starting.catch(() => this.release());
    const group = await starting;
    const stop = lazy(async () => {
      group.kill();
      await group.ended;
      this.release();
    });
    return { ...group, stop };
  }

  /** Talks to the processes under `pid`, which hold the other ends. */
  talkTo(pid: number): Omit<Running, 'finish'> {
    const { stdin, stdout } = this;
    const activityNow = watchActivity(pid, stdin.inode);
    return {
      type: (text) => stdin.write(text),
      closeInput: () => stdin.end(),
      unreadBytes: () => stdin.unreadBytes(),
      usage: watchUsage(pid),
      look() {
        const activity = activityNow();
        if (activity !== 'busy') stdout.drain();
        return activity;
      },
    };
  }

  drain(): void {
    this.stdout.drain();
    this.stderr.drain();
  }

  private release(): void {
    this.stdin.shut();
    this.stdout.stop();
    this.stderr.stop();
    // A process that still holds them could write into the next run.
    if (this.stdout.drain() && this.stderr.drain()) spare.push(this);
    else for (const { fd } of [this.stdin, this.stdout, this.stderr]) closeSync(fd);
  }
}
