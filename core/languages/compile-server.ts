import { FramedProcess } from '../execute/process/framed-process';
import { UsageError } from '../support/usage-error';
import { BUILD_MEMORY, BUILD_SECONDS, buildStopped, type BuildTools } from './build-tools';
import { isolated } from './environment';
import { BuildError } from './language';

export type Sources = readonly (readonly [name: string, text: string])[];

interface Program {
  /** The server's own source, which `words` name as their last. */
  source: readonly [name: string, text: string];
  words: readonly string[];
  readable: readonly string[];
}

/**
 * One process that compiles every solution, in memory: it sees no file of any student. Frames in: F
 * (a flag), S (name, NUL, text), then G. Frames out: C (a result) for each, then Y; or N (the
 * messages); or U (a flag is wrong).
 */
export class CompileServer {
  private server: FramedProcess | undefined;
  private hasWorked = false;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly program: Program,
    private readonly tools: BuildTools,
  ) {
    tools.onClose(() => this.server?.kill());
  }

  /** Throws a BuildError with the compiler's messages. */
  compile(sources: Sources, flags: readonly string[] = []): Promise<Buffer[]> {
    const result = this.queue.then(() => this.compileNow(sources, flags));
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async compileNow(sources: Sources, flags: readonly string[]): Promise<Buffer[]> {
    const server = this.server?.isAlive ? this.server : (this.server = await this.start());
    const results: Buffer[] = [];
    const timer = setTimeout(() => server.kill(), BUILD_SECONDS * 1000);
    return new Promise<Buffer[]>((resolve, reject) => {
      server.listener = {
        frame: (kind, payload) => {
          this.hasWorked = true;
          if (kind === 'C') results.push(payload);
          else if (kind === 'Y') resolve(results);
          else if (kind === 'N') reject(new BuildError(payload.toString()));
          else if (kind === 'U') reject(wrongFlags(payload.toString()));
        },
        died: (_ending, stderr) => {
          const problem = `${this.program.words[0]} did not start. Is it too old? ${stderr.trim()}`;
          reject(this.hasWorked ? buildStopped() : new UsageError(problem));
        },
      };
      for (const flag of flags) server.send('F', flag);
      for (const [name, text] of sources) server.send('S', `${name}\0${text}`);
      server.send('G', '');
    }).finally(() => clearTimeout(timer));
  }

  private start(): Promise<FramedProcess> {
    const { source, words, readable } = this.program;
    const { path } = this.tools.shared.folder([source]);
    const access = { cwd: path, readable: [...readable, path], memoryLimit: BUILD_MEMORY };
    return FramedProcess.start(isolated(this.tools.isolation, [...words, source[0]], access));
  }
}

export function wrongFlags(message: string): UsageError {
  return new UsageError(`The compiler refuses the compilerFlags of goldenrun.json: ${message}`);
}
