// The page's end of the worker.
import type { Run } from '../../../../judge/run';
import type { PackedPython } from '../../packed-python';
import type { PageSuite } from '../../suite';
import { textOfElement, whenParsed } from '../dom';
import type {
  PlayedCase,
  RunProgress,
  Replies,
  RunRequest,
  WorkerMessage,
  WorkerRequest,
} from './messages';

/** The worker keeps the limits itself, except inside one long call, such as `sum(itertools.count())`. */
const GRACE_MS = 1500;
/** A run that is no longer wanted gets this long to end, since a new worker takes seconds to load. */
const PATIENCE_MS = 1000;

/** The worker was ended while it worked. */
export class Ended extends Error {}

export class PythonWorker {
  isLoaded = false;
  private worker: Promise<Worker> | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  /** Ends the worker, while it has a program running. */
  private endRun: (() => void) | undefined;

  constructor(private readonly suite: PageSuite) {}

  load(): Promise<Worker> {
    this.worker ??= this.start();
    return this.worker;
  }

  compile(name: string, text: string): Promise<string> {
    return this.inTurn((worker) => ask(worker, { kind: 'compile', name, text }));
  }

  run(request: RunRequest): Promise<PlayedCase> {
    return this.inTurn((worker) => this.runWatched(worker, request));
  }

  /** Gives up the program that is running, if it does not end soon. */
  abandonRun(): void {
    const { endRun } = this;
    setTimeout(() => endRun === this.endRun && endRun?.(), PATIENCE_MS);
  }

  private async start(): Promise<Worker> {
    await whenParsed();
    const code = `${textOfElement('references')}\n${textOfElement('worker')}`;
    // A page that was opened from a file may start a module from a data: address, but from no blob.
    const address = `data:text/javascript;charset=utf-8,${encodeURIComponent(code)}`;
    const worker = new Worker(address, { type: 'module' });
    const python = JSON.parse(textOfElement('python')) as PackedPython;
    await ask(worker, { kind: 'load', python, streams: this.suite.streams });
    this.isLoaded = true;
    return worker;
  }

  private inTurn<T>(use: (worker: Worker) => Promise<T>): Promise<T> {
    const result = this.queue.then(async () => use(await this.load()));
    this.queue = result.catch(() => undefined);
    return result;
  }

  private runWatched(worker: Worker, request: RunRequest): Promise<PlayedCase> {
    const run: Run = { output: '', inputs: [], stderr: '' };
    const timeout = 1000 * request.settings.timeout;
    let watchdog: ReturnType<typeof setTimeout> | undefined;

    const played = new Promise<PlayedCase>((resolve, reject) => {
      const heed = ({ output, inputs, prompt }: RunProgress): void => {
        run.output += output;
        run.inputs = run.inputs.concat(inputs);
        const allowance = request.allowances.get(prompt) ?? Infinity;
        const limit = allowance < timeout ? 'stopped-early' : 'timeout';
        clearTimeout(watchdog);
        watchdog = setTimeout(
          () => {
            this.replace(worker);
            resolve({ run: { ...run, limit }, prompt, slowestAnswer: 0 });
          },
          Math.min(allowance, timeout) + GRACE_MS,
        );
      };
      this.endRun = () => {
        this.replace(worker);
        reject(new Ended());
      };
      ask(worker, request, heed).then(resolve, reject);
    });
    return played.finally(() => {
      clearTimeout(watchdog);
      this.endRun = undefined;
    });
  }

  private replace(worker: Worker): void {
    worker.terminate();
    this.isLoaded = false;
    this.worker = this.start();
  }
}

function ask<Request extends WorkerRequest>(
  worker: Worker,
  request: Request,
  onProgress?: (progress: RunProgress) => void,
): Promise<Replies[Request['kind']]> {
  return new Promise((resolve, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message || 'Python did not start.'));
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
      if (data.kind === 'progress') onProgress?.(data.progress);
      else if (data.kind === 'error') reject(new Error(data.message));
      else resolve(data.reply as Replies[Request['kind']]);
    };
    worker.postMessage(request);
  });
}
