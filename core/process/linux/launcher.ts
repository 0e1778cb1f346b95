import { constants } from 'node:os';
import type { Duplex } from 'node:stream';
import { shellQuote } from '../../support/shell-quote';
import { UsageError } from '../../support/usage-error';
import { startGroup, type Command, type ProcessGroup } from '../process-group';
import type { Ending } from '../../run/run';
import type { Server } from '../server-pool';
import { watched } from '../start-process';
import type { Listener, Running } from '../running';
import { Pipes } from './pipes';

export interface Request {
  words: readonly string[];
  cwd: string;
  env: Record<string, string>;
}

/**
 * A program that is process 1 of a sandbox. For each line on descriptor 3 it runs one case on its
 * own stdin, stdout and stderr, kills all that is left, and answers with the shell's exit status.
 */
export interface LauncherKind {
  words: readonly string[];
  encode(request: Request): string;
}

const SHELL_LOOP = `
[ $$ = 1 ] || exit 1 # Outside a sandbox, "kill -1" would hit the user's own processes.
NEWLINE='
'
while IFS= read -r request <&3; do
  (eval "$request") 3<&- </proc/self/fd/0
  status=$?
  kill -9 -1 2>/dev/null
  echo $status >&3
done`;

export const SHELL_LAUNCHER: LauncherKind = {
  words: ['/bin/sh', '-c', SHELL_LOOP],
  encode({ words, cwd, env }) {
    const exports = shellQuote(Object.entries(env).map((pair) => pair.join('=')));
    const script = `cd ${shellQuote([cwd])} && export ${exports} && exec ${shellQuote(words)}`;
    return script.replaceAll('\n', `'"$NEWLINE"'`);
  },
};

/** One sandbox for all of a submission's cases: starting one costs more than a C program's whole run. */
export class Launcher implements Server {
  isAlive = true;
  private isKilled = false;
  private onEnd: ((ending: Ending) => void) | undefined;
  private readonly control: Duplex;

  private constructor(
    private readonly group: ProcessGroup,
    private readonly pipes: Pipes,
    private readonly kind: LauncherKind,
  ) {
    this.control = group.child.stdio[3] as Duplex;
    this.control.on('data', (status: Buffer) => this.onEnd?.(endingOf(Number(status))));
    void group.ended.then((ending) => {
      this.isAlive = false;
      this.onEnd?.(ending);
    });
  }

  static async start(command: Command, kind: LauncherKind): Promise<Launcher> {
    const pipes = await Pipes.acquire();
    if (!pipes)
      throw new UsageError('The sandbox needs /proc and /bin/sh. Use --no-sandbox to go without.');
    return new Launcher(
      await pipes.lendTo((stdio) => startGroup(command, [...stdio, 'pipe'])),
      pipes,
      kind,
    );
  }

  run(request: Request, mostMemory: number, listener: Listener): Running {
    const { pipes, group } = this;
    pipes.connect(listener);
    this.onEnd = (ending) => {
      this.onEnd = undefined;
      pipes.drain();
      listener.ended(ending);
    };
    this.control.write(`${this.kind.encode(request)}\n`);
    return {
      ...watched(pipes, group.pid, mostMemory),
      finish: async () => {
        if (!this.onEnd) return;
        this.onEnd = undefined;
        this.kill();
        await group.ended;
      },
    };
  }

  kill(): void {
    if (this.isKilled) return;
    this.isKilled = true;
    this.isAlive = false;
    this.group.kill();
    void this.group.ended.then(() => this.pipes.release());
  }
}

/** A shell reports death by signal N as 128 + N, so such a status may be either. */
function endingOf(status: number): Ending {
  const signal = Object.entries(constants.signals).find(
    ([, number]) => number === status - 128,
  )?.[0];
  return signal ? { signal, exitCode: status } : { exitCode: status };
}
