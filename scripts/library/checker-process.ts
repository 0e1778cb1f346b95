// A SuiteChecker in a process of its own, beyond a test's mocks, fake timers and module loader.
import { fork, type ChildProcess } from 'node:child_process';
import type { CheckOptions } from '../../core/check/check';
import { messageOf, UsageError } from '../../core/support/usage-error';
import { builtFile } from '../paths';
import { goldensOf, SuiteChecker, type CaseAnswer, type CaseRequest } from './suite-checker';

/** No runner tells which test is the last to run, so the process is let go after this long without one. */
const IDLE_MS = 1000;

type Reply = { answer: CaseAnswer } | { error: string } | 'idle';

/** The test's end. It starts the process when a case is asked for. */
export class CheckerProcess {
  private readonly cwd = process.cwd();
  private running: { child: ChildProcess; environment: string } | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private isWaiting = false;

  constructor(
    private readonly suite: string,
    private readonly options: CheckOptions,
  ) {}

  /** Concurrent tests take turns. */
  answer(request: CaseRequest): Promise<CaseAnswer> {
    const answer = this.queue.then(() => this.ask(request));
    this.queue = answer.catch(() => undefined);
    return answer;
  }

  private async ask(request: CaseRequest): Promise<CaseAnswer> {
    const child = this.start();
    this.isWaiting = true;
    child.channel?.ref();
    const reply = await new Promise<Exclude<Reply, 'idle'>>((resolve) => {
      const settle = (message: Reply): void => {
        if (message === 'idle') return;
        child.off('message', settle).off('disconnect', onLoss).off('error', onLoss);
        resolve(message);
      };
      const onLoss = (): void => settle({ error: 'The process that checks the cases has ended.' });
      child.on('message', settle).on('disconnect', onLoss).on('error', onLoss);
      child.send(request);
    });
    this.isWaiting = false;
    child.channel?.unref();
    if ('error' in reply) throw new UsageError(reply.error);
    return reply.answer;
  }

  private start(): ChildProcess {
    // jest gives a test its own copy of process.env, and a hook may change it between two tests.
    const environment = JSON.stringify(process.env);
    if (this.running?.child.connected) {
      if (this.running.environment === environment) return this.running.child;
      this.running.child.disconnect();
    }
    const child = fork(builtFile('library'), [JSON.stringify([this.suite, this.options])], {
      cwd: this.cwd,
      env: process.env,
      execArgv: [],
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    child.unref();
    child.on('message', (reply: Reply) => {
      if (reply === 'idle' && !this.isWaiting && child.connected) child.disconnect();
    });
    this.running = { child, environment };
    return child;
  }
}

/** The other end, which runs until the test disconnects or ends. */
export function serveCases(): void {
  const [suite, options] = JSON.parse(process.argv[2] as string) as [string, CheckOptions];
  const send = (reply: Reply): unknown => process.send?.(reply, () => undefined);
  let checker: SuiteChecker | undefined;
  let idle: NodeJS.Timeout | undefined;

  process.on('message', async (request: CaseRequest) => {
    clearTimeout(idle);
    try {
      checker ??= new SuiteChecker(goldensOf(suite), options);
      send({ answer: await checker.answer(request) });
    } catch (error) {
      send({ error: messageOf(error) });
    }
    idle = setTimeout(send, IDLE_MS, 'idle');
  });
  process.on('disconnect', async () => {
    await checker?.close();
    process.exit();
  });
}
