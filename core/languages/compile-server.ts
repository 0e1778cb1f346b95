import { FramedProcess } from '../execute/process/framed-process';
import { UsageError } from '../support/usage-error';
import { BUILD_MEMORY, BUILD_SECONDS, buildStopped, type BuildTools } from './build-tools';
import { isolate } from './environment';
import { BuildError } from './language';

export type Sources = readonly (readonly [name: string, text: string])[];

interface ServerProgram {
  /** The server's own source, whose name follows `words`. */
  source: readonly [name: string, text: string];
  words: readonly string[];
  /** A whole command that starts the same server sooner. */
  quickWords?: readonly string[] | undefined;
  readable: readonly string[];
}

/**
 * One process that compiles every solution, in memory: it sees no file of any student. Frames in: F
 * (a flag), S (name, NUL, text), then G. Frames out: R (it has started); C (a result) for each, then
 * Y; or N (the messages); or U (a flag is wrong).
 */
export class CompileServer {
  private server: FramedProcess | undefined;
  private isNew = true;
  private hasStarted = false;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly program: ServerProgram,
    private readonly tools: BuildTools,
  ) {
    tools.onClose(() => this.server?.kill());
  }

  /**
   * Throws a BuildError with the compiler's messages. A used server and `quickWords` are shortcuts, so
   * only a new process without them can refuse a solution.
   */
  async compile(sources: Sources, flags: readonly string[] = []): Promise<Buffer[]> {
    if (this.isNew && !this.program.quickWords) return this.compileInTurn(sources, flags);
    if (this.tools.fresh) return this.compileAlone(sources, flags);
    return this.compileInTurn(sources, flags).catch(() => this.compileAlone(sources, flags));
  }

  /** Compiles in the shared process, and takes its word for it. */
  compileInTurn(sources: Sources, flags: readonly string[] = []): Promise<Buffer[]> {
    this.isNew = false;
    const result = this.queue.then(async () => {
      if (!this.server?.isAlive) this.server = await this.start(this.program.quickWords);
      return this.ask(this.server, sources, flags);
    });
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async compileAlone(sources: Sources, flags: readonly string[]): Promise<Buffer[]> {
    const server = await this.start();
    return this.ask(server, sources, flags).finally(() => server.kill());
  }

  private ask(
    server: FramedProcess,
    sources: Sources,
    flags: readonly string[],
  ): Promise<Buffer[]> {
    const results: Buffer[] = [];
    const timer = setTimeout(() => server.kill(), BUILD_SECONDS * 1000);
    return new Promise<Buffer[]>((resolve, reject) => {
      server.listener = {
        frame: (kind, payload) => {
          if (kind === 'R') this.hasStarted = true;
          else if (kind === 'C') results.push(payload);
          else if (kind === 'Y') resolve(results);
          else if (kind === 'N') reject(new BuildError(payload.toString()));
          else if (kind === 'U') reject(wrongFlags(payload.toString()));
        },
        died: (_ending, stderr) => {
          const problem = `${this.program.words[0]} did not start. Is it too old? ${stderr.trim()}`;
          reject(this.hasStarted ? buildStopped() : new UsageError(problem));
        },
      };
      for (const flag of flags) server.send('F', flag);
      for (const [name, text] of sources) server.send('S', `${name}\0${text}`);
      server.send('G', '');
    }).finally(() => clearTimeout(timer));
  }

  private start(quickWords?: readonly string[]): Promise<FramedProcess> {
    const { source, words, readable } = this.program;
    const { path } = this.tools.shared.folder([source]);
    const access = { cwd: path, readable: [...readable, path], memoryLimit: BUILD_MEMORY };
    const command = isolate(this.tools.isolation, quickWords ?? [...words, source[0]], access);
    return FramedProcess.start(command);
  }
}

export function wrongFlags(message: string): UsageError {
  return new UsageError(`The compiler refuses the compilerFlags of goldenrun.json: ${message}`);
}
