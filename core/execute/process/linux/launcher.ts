import { readdirSync } from 'node:fs';
import { constants } from 'node:os';
import type { Duplex } from 'node:stream';
import { attempt } from '../../../support/attempt';
import { shellQuote } from '../../../support/shell-quote';
import { UsageError } from '../../../support/usage-error';
import type { Command } from '../isolation';
import type { Listener, Running } from '../running';
import type { Exit } from '../../../judge/run';
import type { Server } from '../server-pool';
import { Pipes } from './pipes';
import { threadsUnder } from './proc';

export interface LaunchOrder {
  args: readonly string[];
  env: Record<string, string>;
}

/**
 * A program that is process 1 of a sandbox. On descriptor 3 it first says that it is ready.
 * Then, for each line there, it runs one case on its own stdin, stdout and stderr, kills all that is
 * left, and answers with the exit code, or the signal's number below zero.
 */
export interface LauncherKind {
  /** The command line that starts the launcher for this command. Without it, a shell loop is the launcher. */
  words?(command: readonly string[]): readonly string[];
  encode(request: LaunchOrder): string;
}

const SHELL_LOOP = `
[ $$ = 1 ] || exit 1 # Outside a sandbox, "kill -1" would hit the user's own processes.
NEWLINE='
'
echo ready >&3
while IFS= read -r request <&3; do
  (eval "$request") 3<&- </proc/self/fd/0 2>&4 4>&-
  status=$?
  kill -9 -1
  echo $status >&3
done 4>&2 2>/dev/null`;

/** Copies the folder `from` to `to`, enters `cwd`, and there becomes the launcher of `command`. */
export function launcherWords(
  kind: LauncherKind,
  command: readonly string[],
  { from, to, cwd }: Record<'from' | 'to' | 'cwd', string>,
): string[] {
  const prepare = 'cp -RPp "$1" "$2" && cd "$3" && shift 3 || exit\n';
  const script = prepare + (kind.words ? 'exec "$@"' : SHELL_LOOP);
  return ['/bin/sh', '-c', script, 'sh', from, to, cwd, ...(kind.words?.(command) ?? command)];
}

export const SHELL_LAUNCHER: LauncherKind = {
  encode({ args, env }) {
    const exports = Object.entries(env).map(
      ([key, value]) => `export ${key}=${shellQuote([value])}; `,
    );
    return `${exports.join('')}exec "$@" ${shellQuote(args)}`.replaceAll('\n', `'"$NEWLINE"'`);
  },
};

/** A shell reports death by signal N as 128 + N. Only these are likelier than such an exit code. */
const CRASH_SIGNALS = /^SIG(ILL|TRAP|ABRT|BUS|FPE|KILL|SEGV|XFSZ)$/;

/** One sandbox for all of a submission's cases: starting one costs more than a small program's whole run. */
interface Launcher extends Server {
  /** The sandbox's / as we can reach it. */
  root: string;
  run(request: LaunchOrder, listener: Listener): Running;
}

export async function startLauncher(command: Command, kind: LauncherKind): Promise<Launcher> {
  const pipes = await Pipes.acquire();
  if (!pipes)
    throw new UsageError('The sandbox needs /proc and /bin/sh. Use --no-sandbox to go without.');
  let said = '';
  pipes.connect({ stdout: (bytes) => (said += bytes), stderr: (bytes) => (said += bytes) });
  const { child, pid, ended, stop } = await pipes.start(command, 'pipe');
  const control = child.stdio[3] as Duplex;
  let isAlive = true;
  let onAnswer: ((ending: Exit) => void) | undefined;
  const answer = (ending: Exit): void => {
    if (onAnswer) pipes.drain();
    onAnswer?.(ending);
    onAnswer = undefined;
  };
  const kill = (): Promise<void> => {
    isAlive = false;
    onAnswer = undefined;
    return stop();
  };
  control.on('data', (status: Buffer) => answer(endingFromStatus(Number(status))));
  void ended.then((ending) => {
    isAlive = false;
    answer(ending);
  });

  // No solution has run yet, so none may take the blame for a sandbox that does not start.
  await new Promise((resolve) => (onAnswer = resolve));
  if (!isAlive) {
    await kill();
    throw new UsageError(`The sandbox did not start: ${said}`);
  }
  const root = `/proc/${threadsUnder(pid).at(-1)?.pid}/root`;
  return {
    root,
    // What one case leaves in shared memory must not reach the next.
    get isAlive() {
      return isAlive && attempt(() => readdirSync(`${root}/dev/shm`))?.length === 0;
    },
    kill,
    run(request, listener) {
      pipes.connect(listener);
      onAnswer = (ending) => listener.ended(ending);
      control.write(`${kind.encode(request)}\n`);
      return { ...pipes.talkTo(pid), finish: async () => onAnswer && kill() };
    },
  };
}

function endingFromStatus(status: number): Exit {
  const nameOf = (number: number): string | undefined =>
    Object.entries(constants.signals).find(([, each]) => each === number)?.[0];
  if (status < 0) return { signal: nameOf(-status) ?? String(-status) };
  const signal = status > 128 ? nameOf(status - 128) : undefined;
  return signal && CRASH_SIGNALS.test(signal) ? { signal, exitCode: status } : { exitCode: status };
}
